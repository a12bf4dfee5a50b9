// What compiled code expects of the static part of Microsoft's C runtime, and of Intel's. Nothing here is safe for several threads.
int _crt_atexit(void (*function)(void));
int atexit(void (*function)(void)) { return _crt_atexit(function); }

unsigned long long __security_cookie;
__attribute__((naked)) void __security_check_cookie(void) { __asm__("ret"); }
// Wine grows the stack without probes.
__attribute__((naked)) void __chkstk(void) { __asm__("ret"); }

// These guard the static variables of a function.
unsigned _tls_index;
__declspec(thread) int _Init_thread_epoch;
void _Init_thread_header(int *guard) { *guard = -1; }
void _Init_thread_footer(int *guard) {}
void _Init_thread_abort(int *guard) {}

const void *type_info_table[1] __asm__("??_7type_info@@6B@");

void *_intel_fast_memcpy(void *to, const void *from, unsigned long long size) { return __builtin_memcpy(to, from, size); }
void *_intel_fast_memset(void *to, int value, unsigned long long size) { return __builtin_memset(to, value, size); }
