// Launches the kernels that its arguments name. A range of 4099 is rounded up, so the runtime's wrappers run.
#include <cstdlib>
#include <string>
#include <sycl/sycl.hpp>

struct Functor {
  int *data;
  void operator()(sycl::id<1> at) const { data[at] += 1; }
};
class Named;
class Sum;
class Unused;
class Single;

int main(int count, char **words) {
  sycl::queue queue{sycl::property::queue::in_order{}};
  int *data = sycl::malloc_shared<int>(5000, queue);
  const sycl::range<1> odd(4099);
  for (int at = 1; at < count; at++) {
    const std::string word = words[at];
    if (word == "gpu") {
      try {
        sycl::queue{sycl::gpu_selector_v};
      } catch (const sycl::exception &error) {
        std::puts(error.what());
      }
    }
    if (word == "lambda") queue.single_task([=] { *data = 7; });
#ifndef SMALL
    if (word == "named") queue.parallel_for<Named>(odd, [=](sycl::id<1> at) { data[at] = 1; });
    if (word == "functor") queue.parallel_for(odd, Functor{data});
    if (word == "sum") queue.parallel_for<Sum>(odd, sycl::reduction(data, sycl::plus<>()), [](auto, auto &sum) { sum += 1; });
    if (word == "unused") queue.single_task<Unused>([=] { *data = 3; });
    if (word == "compile") sycl::get_kernel_bundle<sycl::bundle_state::executable>(queue.get_context()).get_kernel(sycl::get_kernel_id<Unused>());
    if (word == "many") {
      for (int left = std::atoi(words[++at]); left > 0; left--) {
        queue.single_task<Single>([=] { ++*data; });
        if (left % 1000 == 0) queue.wait();
      }
    }
#endif
    if (word == "misnamed") {
#if defined SMALL && !defined __SYCL_DEVICE_ONLY__
      [] {}();
#endif
#ifdef SMALL
      queue.single_task([=] { *data = 9; });
#endif
    }
    queue.wait();
    if (word == "quit") std::_Exit(0);
  }
  std::puts("done");
}
