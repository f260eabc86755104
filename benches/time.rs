//! Times one unit of each workload: `cargo bench`.

mod workloads;

use workloads::Workload;

fn main() {
    divan::main();
}

#[divan::bench(args = workloads::all())]
fn one(bencher: divan::Bencher, workload: &Workload) {
    let mut run = (workload.prepare)();
    bencher.bench_local(|| run(1));
}
