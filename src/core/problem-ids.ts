// Every problem's id. Users write these in `allow`, so a released id is never renamed.
import build from '../../data/problems/build.json' with { type: 'json' };
import comparing from '../../data/problems/comparing.json' with { type: 'json' };
import devices from '../../data/problems/devices.json' with { type: 'json' };
import dlls from '../../data/problems/dlls.json' with { type: 'json' };
import general from '../../data/problems/general.json' with { type: 'json' };
import kernels from '../../data/problems/kernels.json' with { type: 'json' };
import setUp from '../../data/problems/set-up.json' with { type: 'json' };
import tests from '../../data/problems/tests.json' with { type: 'json' };

/** The `kind` is `error` if `allow` can turn the problem into a warning, `fatal` if it cannot, or `warning`. */
export const PROBLEMS = { ...general, ...setUp, ...build, ...kernels, ...tests, ...dlls, ...devices, ...comparing };

export type ProblemId = keyof typeof PROBLEMS;
