// Notes each kernel that a process launches, and again whenever a launch is its largest so far. The SYCL runtime loads
// this library as the dispatcher of XPTI, its tracing.
//
// The runtime's own log would not do: each process starts that file anew, and each launch adds 1 kB to it. Nor would a
// subscriber to Intel's dispatcher, xptifw: with that, 2025.3 keeps 1 kB of memory for each launch.
// This needs no C runtime and no header, so it loads into any program. `npm run recorder` builds it.
//
// It appends to the file in SYCL_WINDOWS_CI_TRACE. A record is "<process id> <kind> <text>" and a NUL; see trace.ts.
typedef unsigned char u8;
typedef unsigned short u16;
typedef unsigned int u32;
typedef unsigned long long u64;

#define MAX_TRACE_BYTES 100000000
#define MAX_TEXT 32768
#define MAX_ANCESTORS 16
#define BUCKETS 16384

// Each system gives: allocate, release, yield, variable, own_id, own_program, describe_process and append_to_trace.
#ifdef _WIN32
#include "recorder-windows.h"
#else
#include "recorder-linux.h"
#endif

// xpti::function_with_args_t. The Unified Runtime passes the address of each argument.
struct call {
  u32 id;
  const char *function;
  void ***arguments;
  const int *result;
};
#define FUNCTION_WITH_ARGS_END 29
#define XPTI_RESULT_FAIL 0x80004001
enum { CALL_STREAM = 1, OTHER_STREAM = 2 };

// ur_exp_kernel_arg_properties_t, with which newer runtimes pass a launch's arguments.
struct argument {
  u32 structure_type;
  void *next;
  u32 type, index;
  u64 bytes, value[2];
};
enum { ARGUMENT_STRUCTURE = 0x5000, LOCAL_ARGUMENT = 3 };

// The work-group is 0 if the driver chooses it. The local memory is that of the arguments.
struct size {
  u64 work_group, local_bytes;
};

struct kernel {
  struct kernel *next;
  int is_noted;
  struct size largest;
  char name[];
};

struct member {
  struct member *next;
  struct kernel *kernel;
  struct size size;
};

struct local_argument {
  struct local_argument *next;
  u32 index;
  u64 bytes;
};

// A kernel's handle has one member, and that of a command buffer (a graph) has all that it launches.
struct handle {
  struct handle *next;
  void *value;
  struct member *members;
  struct local_argument *locals;
};

static struct kernel *kernels[BUCKETS];
static struct handle *handles[BUCKETS];
static u32 process;
static char is_locked;

static u64 length_of(const char *text) {
  u64 length = 0;
  while (text[length]) length++;
  return length;
}

static int starts_with(const char *text, const char *start) {
  while (*start && *text == *start) text++, start++;
  return !*start;
}

static int equals(const char *a, const char *b) { return starts_with(a, b) && !a[length_of(b)]; }

static char *copy(char *to, const char *from) {
  while ((*to = *from++)) to++;
  return to;
}

static u64 larger(u64 a, u64 b) { return a > b ? a : b; }

// Writes ten digits and a space.
static char *copy_number(char *to, u32 number) {
  for (u32 power = 1000000000; power; power /= 10) *to++ = '0' + number / power % 10;
  return copy(to, " ");
}

static void note(const char *kind, const char *text) {
  char *record = allocate(length_of(kind) + length_of(text) + 16);
  if (!record) return;
  char *end = copy(copy(copy(copy_number(record, process), kind), " "), text);
  append_to_trace(record, end + 1 - record);
  release(record);
}

static void note_launch(struct kernel *kernel, struct size size) {
  struct size *largest = &kernel->largest;
  if (kernel->is_noted && size.work_group <= largest->work_group && size.local_bytes <= largest->local_bytes) return;
  kernel->is_noted = 1;
  largest->work_group = larger(largest->work_group, size.work_group);
  largest->local_bytes = larger(largest->local_bytes, size.local_bytes);
  char *text = allocate(length_of(kernel->name) + 24);
  if (!text) return;
  copy(copy_number(copy_number(text, largest->work_group), largest->local_bytes), kernel->name);
  note("kernel", text);
  release(text);
}

static struct kernel *kernel_named(const char *name) {
  u32 hash = 0;
  for (const char *at = name; *at; at++) hash = hash * 31 + *at;
  struct kernel **bucket = &kernels[hash % BUCKETS], *kernel = *bucket;
  while (kernel && !equals(kernel->name, name)) kernel = kernel->next;
  if (kernel || !(kernel = allocate(sizeof *kernel + length_of(name) + 1))) return kernel;
  copy(kernel->name, name);
  kernel->next = *bucket;
  return *bucket = kernel;
}

static struct handle *handle_of(void *value) {
  struct handle **bucket = &handles[(u64)value / 16 % BUCKETS], *handle = *bucket;
  while (handle && handle->value != value) handle = handle->next;
  if (handle || !(handle = allocate(sizeof *handle))) return handle;
  handle->value = value;
  handle->next = *bucket;
  return *bucket = handle;
}

static void add(struct handle *handle, struct kernel *kernel, struct size size) {
  struct member *member = handle && kernel ? allocate(sizeof *member) : 0;
  if (!member) return;
  member->kernel = kernel;
  member->size = size;
  member->next = handle->members;
  handle->members = member;
}

// A new object may have the address of a released one.
static struct handle *created(void **result) {
  struct handle *handle = handle_of(*result);
  while (handle && handle->members) {
    struct member *member = handle->members;
    handle->members = member->next;
    release(member);
  }
  for (struct local_argument *local = handle ? handle->locals : 0; local; local = local->next) local->bytes = 0;
  return handle;
}

static struct member *members_of(void *value) {
  struct handle *handle = handle_of(value);
  return handle ? handle->members : 0;
}

static void set_local_argument(struct handle *handle, u32 index, u64 bytes) {
  if (!handle) return;
  struct local_argument *local = handle->locals;
  while (local && local->index != index) local = local->next;
  if (!local) {
    if (!(local = allocate(sizeof *local))) return;
    local->index = index;
    local->next = handle->locals;
    handle->locals = local;
  }
  local->bytes = bytes;
}

// All these functions start with: a queue or a graph, the kernel, the dimensions, the offset, the global and the local size.
// Another one may have other arguments, and following a wrong pointer would crash the test.
static struct size size_of_launch(const char *function, void ***arguments) {
  struct size size = {0, 0};
  struct handle *handle = handle_of(*arguments[1]);
  for (struct local_argument *local = handle ? handle->locals : 0; local; local = local->next) size.local_bytes += local->bytes;
  int has_arguments = equals(function, "urEnqueueKernelLaunchWithArgsExp") ||
                      equals(function, "urCommandBufferAppendKernelLaunchWithArgsExp");
  int is_known = has_arguments || equals(function, "urEnqueueKernelLaunch") ||
                 equals(function, "urEnqueueCooperativeKernelLaunchExp") ||
                 equals(function, "urCommandBufferAppendKernelLaunchExp");
  u32 dimensions = is_known ? *(u32 *)arguments[2] : 0;
  if (dimensions < 1 || dimensions > 3) return size;

  const u64 *local_size = *arguments[5];
  size.work_group = local_size != 0;
  for (u32 at = 0; local_size && at < dimensions; at++) size.work_group *= local_size[at];
  const struct argument *argument = has_arguments ? *arguments[7] : 0;
  if (argument) size.local_bytes = 0;
  for (u32 left = argument ? *(u32 *)arguments[6] : 0; left && argument->structure_type == ARGUMENT_STRUCTURE; left--) {
    if (argument->type == LOCAL_ARGUMENT) size.local_bytes += argument->bytes;
    argument++;
  }
  return size;
}

static void replayed(void *graph) {
  for (struct member *member = members_of(graph); member; member = member->next) note_launch(member->kernel, member->size);
}

// By name, since the functions' numbers and their variants change between releases.
static void follow(const char *function, void ***arguments) {
  if (starts_with(function, "urEnqueueKernelLaunch") || starts_with(function, "urEnqueueCooperativeKernelLaunch")) {
    struct member *member = members_of(*arguments[1]);
    if (member) note_launch(member->kernel, size_of_launch(function, arguments));
  } else if (equals(function, "urKernelSetArgLocal")) {
    set_local_argument(handle_of(*arguments[0]), *(u32 *)arguments[1], *(u64 *)arguments[2]);
  } else if (equals(function, "urEnqueueCommandBufferExp")) {
    replayed(*arguments[1]);
  } else if (equals(function, "urCommandBufferEnqueueExp")) {
    replayed(*arguments[0]);
  } else if (equals(function, "urKernelCreate")) {
    add(created(*arguments[2]), kernel_named(*arguments[1]), (struct size){0, 0});
  } else if (equals(function, "urKernelCreateWithNativeHandle")) {
    created(*arguments[4]);
  } else if (equals(function, "urCommandBufferCreateExp")) {
    created(*arguments[3]);
  } else if (starts_with(function, "urCommandBufferAppendKernelLaunch")) {
    struct member *member = members_of(*arguments[1]);
    if (member) add(handle_of(*arguments[0]), member->kernel, size_of_launch(function, arguments));
  }
}

// The commands of this process and of those that led to it, up to the action, tell which test it belongs to.
static void note_process(void) {
  static char text[MAX_TEXT];
  u32 action = 0;
  for (const char *digit = variable("SYCL_WINDOWS_CI_TRACE_ROOT"); *digit; digit++) action = action * 10 + *digit - '0';
  process = own_id();
  note("start", variable("ONEAPI_DEVICE_SELECTOR"));
  own_program(text);
  note("program", text);
  note("test", variable("SYCL_WINDOWS_CI_TEST"));
  u32 id = process;
  for (int count = 0; id > 1 && id != action && count < MAX_ANCESTORS; count++) {
    id = describe_process(id, text);
    note("command", text);
  }
}

EXPORT u8 xptiRegisterStream(const char *name) { return equals(name, "ur.call") ? CALL_STREAM : OTHER_STREAM; }

EXPORT _Bool xptiCheckTraceEnabled(u16 stream, u16 type) { return stream == CALL_STREAM; }

// A process is noted at its first traced call, so a start in the trace shows that tracing works.
EXPORT u32 xptiNotifySubscribers(u8 stream, u16 type, void *parent, void *event, u64 number, const struct call *call) {
  if (stream != CALL_STREAM || type != FUNCTION_WITH_ARGS_END) return 0;
  while (__atomic_test_and_set(&is_locked, __ATOMIC_ACQUIRE)) yield();
  if (!process) note_process();
  if (*call->result == 0) follow(call->function, call->arguments);
  __atomic_clear(&is_locked, __ATOMIC_RELEASE);
  return 0;
}

// The runtime refuses a dispatcher that lacks any function. These answer that there is no tracing, so that it
// builds no events. A release that asks for one more gives no trace, which is an error, until that is added here.
#define ANSWER(value, name) EXPORT u64 xpti##name(void) { return value; }
ANSWER(0, TraceEnabled)
ANSWER(0, CheckTracepointScopeNotification)
ANSWER(0, CreateTracepoint)
ANSWER(0, EnableTracepointScopeNotification)
ANSWER(0, Finalize)
ANSWER(0, FindEvent)
ANSWER(0, ForceSetTraceEnabled)
ANSWER(0, FrameworkFinalize)
ANSWER(0, FrameworkInitialize)
ANSWER(0, GetDefaultEventType)
ANSWER(0, GetDefaultStreamID)
ANSWER(0, GetDefaultTraceType)
ANSWER(0, GetTracepointScopeData)
ANSWER(0, GetUniqueId)
ANSWER(0, GetUniversalId)
ANSWER(0, Initialize)
ANSWER(0, LookupEvent)
ANSWER(0, LookupPayload)
ANSWER(0, LookupString)
ANSWER(0, MakeEvent)
ANSWER(0, QueryMetadata)
ANSWER(0, QueryPayload)
ANSWER(0, QueryPayloadByUID)
ANSWER(0, RegisterObject)
ANSWER(0, RegisterPayload)
ANSWER(0, RegisterString)
ANSWER(0, RegisterTracepointScope)
ANSWER(0, RegisterUserDefinedEventType)
ANSWER(0, RegisterUserDefinedTracePoint)
ANSWER(0, ReleaseEvent)
ANSWER(0, SetUniversalId)
ANSWER(0, UnsetTracepointScopeData)
ANSWER(0, UnstashTuple)
ANSWER(XPTI_RESULT_FAIL, AddMetadata)
ANSWER(XPTI_RESULT_FAIL, DeleteTracepoint)
ANSWER(XPTI_RESULT_FAIL, GetStashedTuple)
ANSWER(XPTI_RESULT_FAIL, RegisterCallback)
ANSWER(XPTI_RESULT_FAIL, SetDefaultEventType)
ANSWER(XPTI_RESULT_FAIL, SetDefaultStreamID)
ANSWER(XPTI_RESULT_FAIL, SetDefaultTraceType)
ANSWER(XPTI_RESULT_FAIL, SetTracepointScopeData)
ANSWER(XPTI_RESULT_FAIL, StashTuple)
ANSWER(XPTI_RESULT_FAIL, UnregisterCallback)
ANSWER(XPTI_RESULT_FAIL, UnregisterStream)

struct object { u64 size, data, type; };
EXPORT struct object xptiLookupObject(void) { return (struct object){0, 0, 0}; }
