// Stands in for the Unified Runtime's tracing layer on Windows, with the real layouts of its arguments.
// Each argument is a step: create=NAME, group=ITEMS, local=BYTES, launch, refuse, record (into a graph), replay, or child=COMMAND.
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <ur_api.h>
#include <windows.h>

static unsigned char stream;
static int (*notify)(unsigned char, unsigned short, void *, void *, unsigned long long, const void *);

static void returned(const char *function, void *arguments, ur_result_t result) {
  struct { unsigned id; const char *function; void *arguments, *result, *user; } call = {0, function, arguments, &result};
  notify(stream, 28, 0, 0, 0, &call);
  notify(stream, 29, 0, 0, 0, &call);
}

int main(int count, char **words) {
  HMODULE dispatcher = LoadLibraryExA(getenv("XPTI_FRAMEWORK_DISPATCHER"), 0, 0);
  if (!dispatcher) return 1;
  stream = ((unsigned char (*)(const char *))GetProcAddress(dispatcher, "xptiRegisterStream"))("ur.call");
  notify = (void *)GetProcAddress(dispatcher, "xptiNotifySubscribers");

  // Every kernel gets the same handle, as after a release.
  ur_kernel_handle_t kernel = (void *)0x1000, *kernel_out = &kernel;
  ur_exp_command_buffer_handle_t graph = (void *)0x2000, *graph_out = &graph;
  returned("urCommandBufferCreateExp", &(ur_command_buffer_create_exp_params_t){.pphCommandBuffer = &graph_out}, 0);
  uint32_t dimensions = 2, index = 0;
  size_t items[] = {1, 1}, bytes;
  const size_t *group = items;
  for (char **word = words + 1; *word; word++) {
    const char *value = strchr(*word, '=') + 1;
    ur_enqueue_kernel_launch_params_t launch = {.phKernel = &kernel, .pworkDim = &dimensions, .ppLocalWorkSize = &group};
    ur_command_buffer_append_kernel_launch_exp_params_t record = {
        .phCommandBuffer = &graph, .phKernel = &kernel, .pworkDim = &dimensions, .ppLocalWorkSize = &group};
    ur_kernel_set_arg_local_params_t local = {.phKernel = &kernel, .pargIndex = &index, .pargSize = &bytes};
    ur_enqueue_command_buffer_exp_params_t replay = {.phCommandBuffer = &graph};
    ur_kernel_create_params_t create = {.ppKernelName = &value, .pphKernel = &kernel_out};
    if (!strncmp(*word, "create=", 7)) returned("urKernelCreate", &create, 0);
    if (!strncmp(*word, "group=", 6)) items[0] = items[1] = atoi(value);
    if (!strncmp(*word, "local=", 6)) bytes = atoi(value), returned("urKernelSetArgLocal", &local, 0);
    if (!strcmp(*word, "launch")) returned("urEnqueueKernelLaunch", &launch, 0);
    if (!strcmp(*word, "refuse")) returned("urEnqueueKernelLaunch", &launch, UR_RESULT_ERROR_INVALID_WORK_GROUP_SIZE);
    if (!strcmp(*word, "record")) returned("urCommandBufferAppendKernelLaunchExp", &record, 0);
    if (!strcmp(*word, "replay")) returned("urEnqueueCommandBufferExp", &replay, 0);
    if (!strncmp(*word, "child=", 6) && system(value)) return 1;
  }
}
