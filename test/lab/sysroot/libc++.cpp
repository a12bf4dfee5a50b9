// As much of libc++'s compiled part as a program needs to reach main(). link-with-traps.sh supplies the rest.
#include <cstdlib>
#include <string>

template class std::basic_string<char>;

void *operator new(size_t size) { return malloc(size); }
void *operator new[](size_t size) { return malloc(size); }
void operator delete(void *memory) noexcept { free(memory); }
void operator delete[](void *memory) noexcept { free(memory); }
void operator delete(void *memory, size_t) noexcept { free(memory); }
