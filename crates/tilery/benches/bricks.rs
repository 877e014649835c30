//! The cost of a frame of Bricks.

fn main() {
    divan::main();
}
