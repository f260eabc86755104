//! Counts the instructions in one unit of each workload whose name contains the argument.
//!
//! It runs itself twice under callgrind and takes the difference, which leaves out the set-up.

mod workloads;

use std::error::Error;
use std::process::{self, Command};
use std::{env, fs};

const SHORT_RUN: usize = 10_000;
const LONG_RUN: usize = 30_000;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match arguments.as_slice() {
        [] => report(""),
        [filter] => report(filter),
        [name, units] => run(name, units.parse()?),
        _ => Err("give part of a workload's name, or its whole name and a run length".into()),
    }
}

fn report(filter: &str) -> Result<(), Box<dyn Error>> {
    for workload in workloads::all().filter(|workload| workload.name.contains(filter)) {
        let extra = count(workload.name, LONG_RUN)? - count(workload.name, SHORT_RUN)?;
        println!("{:>9}  {workload}", extra / (LONG_RUN - SHORT_RUN));
    }
    Ok(())
}

fn run(name: &str, units: usize) -> Result<(), Box<dyn Error>> {
    let workload = workloads::all()
        .find(|workload| workload.name == name)
        .ok_or_else(|| format!("there is no workload named {name:?}"))?;
    (workload.prepare)()(units);
    Ok(())
}

fn count(name: &str, units: usize) -> Result<usize, Box<dyn Error>> {
    let profile = env::temp_dir().join(format!("callgrind.{}", process::id()));
    let status = Command::new("valgrind")
        .args(["--quiet", "--tool=callgrind"])
        .arg(format!("--callgrind-out-file={}", profile.display()))
        .arg(env::current_exe()?)
        .args([name, &units.to_string()])
        .status()
        .map_err(|cause| format!("cannot run valgrind: {cause}"))?;
    if !status.success() {
        return Err(format!("{name} failed under valgrind: {status}").into());
    }
    let text = fs::read_to_string(&profile)?;
    fs::remove_file(profile)?;
    let total = text.lines().find_map(|line| line.strip_prefix("summary: "));
    Ok(total.ok_or("callgrind wrote no summary")?.parse()?)
}
