// Prints the device's limits. Then it launches each kernel of launch.hpp in one work-group of the size in argv[1].
#include <cstdio>
#include <cstdlib>
#include <sycl/sycl.hpp>

int main(int count, char **arguments) {
  namespace info = sycl::info::device;
  sycl::device device;
  std::printf("limits %zu %zu %zu\n", device.get_info<info::max_work_group_size>(),
              size_t(device.get_info<info::local_mem_size>()), device.get_info<info::max_parameter_size>());
  if (count < 2) return 0;
  const size_t size = std::atoi(arguments[1]);
  sycl::queue queue{device};
  int *data = sycl::malloc_shared<int>(size + 2, queue);
  std::fill_n(data, size + 2, 0);
  for (const auto &id : sycl::get_kernel_ids()) try {
    auto kernel = sycl::get_kernel_bundle<sycl::bundle_state::executable>(queue.get_context(), {id}).get_kernel(id);
    queue.submit([&](sycl::handler &handler) {
      handler.set_arg(0, data);
      handler.parallel_for(sycl::nd_range<1>(size, size), kernel);
    }).wait();
    std::printf("%s launches\n", id.get_name());
  } catch (const sycl::exception &) {
    std::printf("%s throws\n", id.get_name());
  }
}
