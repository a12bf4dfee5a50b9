// Runs the kernel that its argument names. test/lab/sanitizers.test.ts finds each fault's line by its comment.
#include <cstring>
#include <sycl/detail/core.hpp>
#include <sycl/usm.hpp>

int main(int, char **words) {
  const auto is = [&](const char *name) { return std::strcmp(words[1], name) == 0; };
  const sycl::nd_range<1> range(is("overrun") ? 72 : 64, 8);
  sycl::queue queue;
  int *data = sycl::malloc_device<int>(64, queue); // leak
  if (!is("uninitialised")) queue.memset(data, 0, 64 * sizeof(int)).wait();
  if (is("race")) {
    queue.parallel_for<class Race>(range, [=](sycl::nd_item<1> item) { data[0] += item.get_global_id(0); }); // race
  } else if (is("uninitialised")) {
    queue.single_task<class Branch>([=] { data[data[3] & 7] = 1; }); // uninitialised
  } else {
    queue.parallel_for<class Fill>(range, [=](sycl::nd_item<1> item) { data[item.get_global_id(0)] = 1; }); // overrun
  }
  queue.wait();
  if (!is("leak")) sycl::free(data, queue);
}
