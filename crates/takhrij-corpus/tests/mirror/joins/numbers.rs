//! A number must agree with its neighbours, or with another edition.

use std::collections::HashMap;

use takhrij_corpus::catalog::Format;
use takhrij_corpus::report::Report;

use super::{BOOKS, find, number, reports};

/// Whether one slip of a finger makes the one number of the other.
fn is_typo(a: u32, b: u32) -> bool {
    let [a, b] = [a, b].map(|number| number.to_string().into_bytes());
    let (short, long) = if a.len() <= b.len() { (&a, &b) } else { (&b, &a) };
    let without = |at: usize| [&long[..at], &long[at + 1..]].concat();
    let changed = a.iter().zip(&b).filter(|(x, y)| x != y).count();
    let sum = |digits: &[u8]| digits.iter().map(|&digit| u32::from(digit)).sum::<u32>();
    let swapped = changed == 2 && sum(&a) == sum(&b);
    a.len() == b.len() && (changed == 1 || swapped)
        || (0..long.len()).any(|at| without(at) == *short)
}

#[test]
#[ignore = "needs the mirror"]
fn no_number_stands_in_the_place_of_a_missing_one() {
    let mut wrong = Vec::new();
    for book in BOOKS.iter() {
        let data_sets =
            book.editions.iter().enumerate().filter(|(_, e)| e.0.format != Format::Openiti);
        for (place, (edition, reports)) in data_sets {
            let printed =
                (0..book.editions.len()).filter(|&e| book.editions[e].0.format == Format::Openiti);
            let borne_out = |at: usize, given| {
                printed.clone().any(|other| {
                    let mut copies = book.copies(place, other);
                    copies.any(|(ours, theirs)| {
                        ours == at && number(&book.editions[other].1[theirs]) == Some(given)
                    })
                })
            };
            let numbers: Vec<(usize, u32)> =
                reports.iter().enumerate().filter_map(|(at, r)| Some((at, number(r)?))).collect();
            let mut bearers = HashMap::<u32, u32>::new();
            numbers.iter().for_each(|(_, number)| *bearers.entry(*number).or_default() += 1);
            for run in numbers.windows(3) {
                let [(_, before), (at, given), (_, after)] = *run else { unreachable!() };
                let out_of_place = after == before + 2 && given.abs_diff(before + 1) > 3;
                let lettered = reports[at].locator.number != Some(given.to_string());
                let suspect = is_typo(given, before + 1) || bearers[&given] > 1 && !lettered;
                if out_of_place && suspect && !borne_out(at, given) {
                    wrong.push(format!("{}: {before}, {given}, {after}", edition.id));
                }
            }
        }
    }
    assert_eq!(wrong, [""; 0]);
}

#[test]
#[ignore = "needs the mirror"]
fn mended_numbers_are_the_printed_editions() {
    for (cited, printed, numbers) in [
        ("json-tirmidhi", "Shamela0001435", &[455, 2415, 2517, 2522, 2535, 3273, 3723][..]),
        ("json-nasai", "JK000130", &[494, 513, 571, 625]),
    ] {
        let ((book, ours), (_, theirs)) = (find(cited), find(printed));
        for &wanted in numbers {
            let bears = |report: &Report| number(report) == Some(wanted);
            let copies = book.copies(ours, theirs).filter(|copy| bears(&reports(cited)[copy.0]));
            let agree: Vec<bool> = copies.map(|copy| bears(&reports(printed)[copy.1])).collect();
            assert_eq!(agree, [true], "{cited} {wanted}");
        }
    }
}
