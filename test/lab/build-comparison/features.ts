// Kernels on the real <sycl/sycl.hpp>. Each is the body of a function with `sycl::queue &q` and `float *data`.

export interface Feature {
  /** What it needs outside the function. */
  before?: string;
  /** `N` is a number from the seed. */
  body: string;
}

const submit = (body: string) => `q.submit([&](sycl::handler &h) { ${body} });`;

export const FEATURES: Record<string, Feature> = {
  reduction: {
    body: `q.parallel_for<class sum_k>(sycl::nd_range<1>(64, 16), sycl::reduction(data, sycl::plus<float>()),
      [=](sycl::nd_item<1> at, auto &sum) { sum += at.get_global_id(0) / float(N); });`,
  },
  accessor: {
    body: `sycl::buffer<float> buffer(data, 64);
      ${submit(`sycl::accessor all(buffer, h);
      h.parallel_for<class accessor_k>(sycl::range<1>(64), [=](sycl::id<1> at) { all[at] = all[at] / N + 1; });`)}`,
  },
  localMemory: {
    body: submit(`sycl::local_accessor<float> tile(16, h);
      h.parallel_for<class local_k>(sycl::nd_range<1>(64, 16), [=](sycl::nd_item<1> at) {
        tile[at.get_local_id(0)] = data[at.get_global_id(0)];
        sycl::group_barrier(at.get_group());
        data[at.get_global_id(0)] = tile[N % 16];
      });`),
  },
  subGroup: {
    body: `q.parallel_for<class sub_group_k>(sycl::nd_range<1>(64, 16), [=](sycl::nd_item<1> at) [[sycl::reqd_sub_group_size(16)]] {
      data[at.get_global_id(0)] = sycl::reduce_over_group(at.get_sub_group(), data[N], sycl::plus<float>());
    });`,
  },
  esimd: {
    before: '#include <sycl/ext/intel/esimd.hpp>',
    body: `q.single_task<class esimd_k>([=]() SYCL_ESIMD_KERNEL {
      sycl::ext::intel::esimd::simd<float, 16> row(data);
      (row * float(N)).copy_to(data);
    });`,
  },
  deviceGlobal: {
    // The name of a static one holds the compile's random prefix.
    before: 'static sycl::ext::oneapi::experimental::device_global<int> counter;',
    body: 'q.single_task<class global_k>([=] { *data = counter += N; });',
  },
  assert: {
    before: '#include <assert.h>',
    body: 'q.single_task<class assert_k>([=] { assert(*data != N); });',
  },
  bfloat16: {
    body: `q.single_task<class bfloat_k>([=] { sycl::ext::oneapi::bfloat16 small = *data; *data = small * small + N; });`,
  },
  jointMatrix: {
    before: 'namespace mx = sycl::ext::oneapi::experimental::matrix;',
    body: `q.parallel_for<class matrix_k>(sycl::nd_range<1>(16, 16), [=](sycl::nd_item<1> at) {
      mx::joint_matrix<sycl::sub_group, float, mx::use::accumulator, 8, 16> tile;
      mx::joint_matrix_fill(at.get_sub_group(), tile, float(N));
      auto out = sycl::address_space_cast<sycl::access::address_space::global_space, sycl::access::decorated::no>(data);
      mx::joint_matrix_store(at.get_sub_group(), tile, out, 16, mx::layout::row_major);
    });`,
  },
  stream: {
    body: submit(
      `sycl::stream out(256, 64, h); h.single_task<class stream_k>([=] { out << "n" << N << sycl::endl; });`,
    ),
  },
  virtualFunction: {
    before: `namespace ex = sycl::ext::oneapi::experimental;
      struct Shape { SYCL_EXT_ONEAPI_FUNCTION_PROPERTY(ex::indirectly_callable) virtual float area() { return N; } };
      struct Measure {
        float *data;
        void operator()() const { data[2] = reinterpret_cast<Shape *>(data)->area(); }
        auto get(ex::properties_tag) const { return ex::properties{ex::assume_indirect_calls}; }
      };`,
    body: 'q.single_task<class construct_k>([=] { new (data) Shape; }); q.single_task(Measure{data});',
  },
  externalFunction: {
    before: 'SYCL_EXTERNAL float elsewhere(float);',
    body: 'q.single_task<class external_k>([=] { *data = elsewhere(*data + N); });',
  },
};

/** These differ between the targets, so in a source with the others they would rule out the single device pass. */
export const HANDLER_FEATURES: Record<string, Feature> = {
  specializationConstant: {
    before: 'constexpr sycl::specialization_id<int> factor(N);',
    body: submit(`h.set_specialization_constant<factor>(N);
    h.single_task<class constant_k>([=](sycl::kernel_handler handler) {
      *data *= handler.get_specialization_constant<factor>();
    });`),
  },
  unusedHandler: { body: submit('h.single_task<class unused_k>([=](sycl::kernel_handler) { *data += N; });') },
};

export const ALL_FEATURES = Object.keys({ ...FEATURES, ...HANDLER_FEATURES });

/** Arc A770 has no matrix of that shape, and the external function needs another source. */
export function sourceForEveryGpu() {
  const features = Object.entries({ ...FEATURES, ...HANDLER_FEATURES }).filter(
    ([name]) => !/^(joint|external)/.test(name),
  );
  const text = (part: 'before' | 'body') => features.map(([, it]) => it[part]?.replace(/\bN\b/g, '3') ?? '');
  const bodies = text('body').map((body) => `{ ${body} }`);
  return ['#include <sycl/sycl.hpp>', ...text('before'), 'void f(sycl::queue &q, float *data) {', ...bodies, '}'].join(
    '\n',
  );
}
