//! The numbers in a line of a report, as programs in many languages and locales print them.

/// What programs print in place of a number.
const NOT_NUMBERS: [&str; 6] = ["NaN", "Infinity", "inf", "undefined", "null", "None"];

/// The signs that may part thousands.
const GROUP_SIGNS: [char; 6] = [',', '.', '_', '\'', '’', ' '];

pub(super) struct Number {
    /// The letters between it and the number before, in lower case.
    pub label: String,
    /// With its sign and its separators.
    pub written: String,
    /// The word after it, such as `ms`.
    pub unit: String,
}

impl Number {
    /// Whether its label ends in the word column, and so it is a column's number.
    pub fn is_column(&self) -> bool {
        names_column(&self.label)
    }

    /// Whether `sign` parts its thousands, as in `1.087`. In `112.000` it may be a decimal sign.
    pub fn groups_with(&self, sign: char) -> bool {
        let groups = Vec::from_iter(self.written.split(sign).skip(1));
        groups.len() > 1
            || groups
                .iter()
                .any(|group| group.len() == 3 && *group != "000")
    }

    /// As plain digits, or as a word such as `NaN`. `None` if it is not whole, or far too long.
    /// `group_signs` are those that part thousands elsewhere in its report.
    pub fn whole(&self, group_signs: &[char]) -> Option<String> {
        let mut digits = self.written.as_str();
        if NOT_NUMBERS.contains(&digits) {
            return Some(digits.to_owned());
        }
        if let Some((whole, fraction)) = digits.rsplit_once(['.', ','])
            && fraction.bytes().all(|digit| digit == b'0')
            && (fraction.len() != 3 || !digits[whole.len()..].starts_with(group_signs))
        {
            digits = whole;
        }
        let are_thousands = digits
            .split(GROUP_SIGNS)
            .skip(1)
            .all(|group| group.len() == 3);
        let number = digits.replace(GROUP_SIGNS, "").parse::<i128>().ok();
        number
            .filter(|_| are_thousands)
            .map(|number| number.to_string())
    }
}

fn names_column(label: &str) -> bool {
    label.ends_with("column") || label.ends_with("col")
}

/// `line` is in lower case.
pub(super) fn of_line(line: &str) -> Vec<Number> {
    let line: Vec<char> = line.chars().collect();
    let (mut found, mut label, mut at) = (Vec::new(), String::new(), 0);
    while at < line.len() {
        let Some((written, end)) = word_at(&line, at).or_else(|| digits_at(&line, at, &label))
        else {
            label.extend(Some(line[at]).filter(|c| c.is_alphabetic()));
            at += 1;
            continue;
        };
        let after = line[end..].iter().skip_while(|&&c| c == ' ');
        found.push(Number {
            label: std::mem::take(&mut label),
            written,
            unit: after.take_while(|c| c.is_alphabetic()).collect(),
        });
        at = end;
    }
    found
}

/// A word in place of a number, and where it ends.
fn word_at(line: &[char], at: usize) -> Option<(String, usize)> {
    let is_letter = |at: usize| line.get(at).is_some_and(|c| c.is_alphabetic());
    let is_here = |word: &&&str| {
        let written = line[at..].iter().copied().take(word.len());
        written.eq(word.chars().map(|c| c.to_ascii_lowercase())) && !is_letter(at + word.len())
    };
    let word = NOT_NUMBERS.iter().find(is_here)?;
    (at == 0 || !is_letter(at - 1)).then(|| ((*word).to_owned(), at + word.len()))
}

/// The number that begins here, and where it ends.
fn digits_at(line: &[char], start: usize, label: &str) -> Option<(String, usize)> {
    let run = |from: usize| {
        line.iter()
            .skip(from)
            .take_while(|c| c.is_ascii_digit())
            .count()
    };
    let mut end = start + Some(run(start)).filter(|&digits| digits > 0)?;
    while let (Some(&sign), digits @ 1..) = (line.get(end), run(end + 1)) {
        let is_group = digits == 3 && GROUP_SIGNS.contains(&sign);
        let is_zeros = line[end + 1..][..digits].iter().all(|&digit| digit == '0');
        let is_fraction = ".e".contains(sign) || sign == ',' && is_zeros;
        if names_column(label) || !is_group && !is_fraction {
            break;
        }
        end += 1 + digits;
    }
    // A dash that follows a label, and stands apart from the number, is no sign.
    let before: String = line[..start].iter().rev().take(8).collect();
    let rest = before.trim_start().strip_prefix('-').map(str::trim_start);
    let is_negative =
        before.starts_with('-') || rest.is_some_and(|rest| rest.starts_with([':', '=']));
    let sign = is_negative.then_some(&'-');
    Some((sign.into_iter().chain(&line[start..end]).collect(), end))
}
