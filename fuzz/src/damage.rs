//! Mutators for saves. Changing bytes at random would seldom get past the JSON parser.

use libfuzzer_sys::fuzzer_mutate;
use serde_json::{Value, json};
use tilery_tiles::Rng;

/// Changes one value of the JSON in `data`, or now and then starts again from a sound `example`.
pub fn json(data: &mut [u8], size: usize, most: usize, seed: u32, example: Example) -> usize {
    let mut rng = Rng::from_seed(seed.into());
    let changed = match serde_json::from_slice(&data[..size]) {
        _ if size < 100 || rng.below(300) == 0 => example(&mut rng),
        Ok(mut value) if rng.below(8) > 0 => {
            change(&mut value, &mut rng);
            value.to_string().into_bytes()
        }
        _ => return fuzzer_mutate(data, size, most),
    };
    replace(data, &changed, most)
}

/// Changes the bytes in `data`, or now and then starts again from a sound `example`.
pub fn bytes(data: &mut [u8], size: usize, most: usize, seed: u32, example: Example) -> usize {
    let mut rng = Rng::from_seed(seed.into());
    if size < 10 || rng.below(300) == 0 {
        return replace(data, &example(&mut rng), most);
    }
    fuzzer_mutate(data, size, most)
}

/// Makes something sound, from which the damage starts.
pub type Example = fn(&mut Rng) -> Vec<u8>;

fn replace(data: &mut [u8], with: &[u8], most: usize) -> usize {
    let size = with.len().min(most);
    data[..size].copy_from_slice(&with[..size]);
    size
}

fn change(value: &mut Value, rng: &mut Rng) {
    match value {
        Value::Object(fields) if !fields.is_empty() && rng.below(30) > 0 => {
            let index = rng.below(fields.len());
            change(fields.values_mut().nth(index).unwrap(), rng);
        }
        Value::Array(items) if !items.is_empty() => {
            let [one, other] = [(); 2].map(|()| rng.below(items.len()));
            match rng.below(16) {
                0 => items.truncate(one),
                1 => drop(items.remove(one)),
                2 => items.insert(one, items[other].clone()),
                3 => items.swap(one, other),
                _ => change(&mut items[one], rng),
            }
        }
        Value::Bool(flag) => *flag = !*flag,
        Value::String(text) => {
            let mut bytes = text.clone().into_bytes();
            let size = bytes.len();
            bytes.resize(size + 8, b' ');
            let size = fuzzer_mutate(&mut bytes, size, size + 8);
            *text = String::from_utf8_lossy(&bytes[..size]).into_owned();
        }
        _ => *value = odd_value(rng),
    }
}

fn odd_value(rng: &mut Rng) -> Value {
    let edge = 1_i128 << rng.pick(&[7, 8, 15, 16, 31, 32, 63, 64]).unwrap();
    match rng.below(8) {
        0 => Value::Null,
        1 => json!((edge - 1 - rng.below(2) as i128) as u64),
        2 => json!(-edge as i64),
        3 => json!(rng.pick(&[-1e38, -1.0, -1e-30, 1e-30, 0.5, 1e9, 1e38, 1e99])),
        4 => json!(rng.fraction() * 900.0),
        5 => json!(rng.below(70)),
        _ => json!(rng.below(8)),
    }
}
