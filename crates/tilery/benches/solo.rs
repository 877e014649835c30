//! The cost of a turn, a hint and the statistics of Solo.

fn main() {
    divan::main();
}
