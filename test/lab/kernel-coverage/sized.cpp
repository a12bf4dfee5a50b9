// sized ITEMS BYTES: launches one work-group of so many items, with two local accessors of so many bytes.
#include <cstdlib>
#include <sycl/detail/core.hpp>
#include <sycl/ext/oneapi/group_local_memory.hpp>
#include <sycl/usm.hpp>

class Sized;

int main(int, char **words) {
  const size_t items = std::atoi(words[1]), bytes = std::atoi(words[2]);
  sycl::queue queue;
  char *out = sycl::malloc_shared<char>(items, queue);
  queue.submit([&](sycl::handler &handler) {
    sycl::local_accessor<char> first(bytes, handler), second(bytes, handler);
    handler.parallel_for<Sized>(sycl::nd_range<2>({2, items / 2}, {2, items / 2}), [=](sycl::nd_item<2> item) {
      auto &fixed = *sycl::ext::oneapi::group_local_memory_for_overwrite<char[1000]>(item.get_group());
      const size_t at = item.get_local_linear_id();
      first[at % bytes] = second[at % bytes] = fixed[at % 1000] = at;
      item.barrier();
      out[at] = first[0] + second[1] + fixed[(at + 1) % 1000];
    });
  });
  queue.wait();
}
