//! Tests of the library. They are one program, since each program would link the library again.

mod choices;
mod conformance;
mod gungnir;
mod layers;
mod liars;
mod mirror;
mod released;
mod robustness;
mod sealed;
mod shell;
mod splitting;
mod support;
mod train;
mod train_wording;
mod wording;
