//! Finds the numbers in one line of a student's report, allowing for the number formats of many
//! programming languages and locales.

/// The words that programs print when a value is not a valid number.
const NON_NUMERIC_VALUES: [&str; 6] = ["NaN", "Infinity", "inf", "undefined", "null", "None"];

/// The characters that may separate thousands, as in `1,087` or `1'087`.
const THOUSANDS_SEPARATORS: [char; 6] = [',', '.', '_', '\'', '’', ' '];

pub(super) struct LabelledNumber {
    /// The letters between the previous number and this one, in lower case and without spaces, such
    /// as `redwins`.
    pub label: String,
    /// The number as it was written, including its sign and any separators.
    pub raw_text: String,
    /// The word that follows the number, which may be a unit such as `ms`.
    pub following_word: String,
}

impl LabelledNumber {
    /// Whether this is the number of a column, which is so if its label ends in "column" or "col".
    pub fn is_column_number(&self) -> bool {
        is_column_label(&self.label)
    }

    /// Whether this number clearly uses `separator` between thousands, as `1.087` does. `112.000`
    /// does not count, because its point may be a decimal point.
    pub fn uses_thousands_separator(&self, separator: char) -> bool {
        let groups = Vec::from_iter(self.raw_text.split(separator).skip(1));
        groups.len() > 1
            || groups
                .iter()
                .any(|group| group.len() == 3 && *group != "000")
    }

    /// Returns the number as plain digits, or as a word such as `NaN`. Returns `None` if it is not
    /// a whole number, or is too large for an `i128`. `thousands_separators` are the separators
    /// that the student's output is known to use.
    pub fn to_integer_text(&self, thousands_separators: &[char]) -> Option<String> {
        let mut digits = self.raw_text.as_str();
        if NON_NUMERIC_VALUES.contains(&digits) {
            return Some(digits.to_owned());
        }
        if let Some((whole, fraction)) = digits.rsplit_once(['.', ','])
            && fraction.bytes().all(|digit| digit == b'0')
            && (fraction.len() != 3 || !digits[whole.len()..].starts_with(thousands_separators))
        {
            digits = whole;
        }
        let are_thousands = digits
            .split(THOUSANDS_SEPARATORS)
            .skip(1)
            .all(|group| group.len() == 3);
        let number = digits
            .replace(THOUSANDS_SEPARATORS, "")
            .parse::<i128>()
            .ok();
        number
            .filter(|_| are_thousands)
            .map(|number| number.to_string())
    }
}

fn is_column_label(label: &str) -> bool {
    label.ends_with("column") || label.ends_with("col")
}

/// Returns the numbers in `line`, each with its label. The line must already be in lower case.
pub(super) fn find_numbers(line: &str) -> Vec<LabelledNumber> {
    let line: Vec<char> = line.chars().collect();
    let (mut found, mut label, mut at) = (Vec::new(), String::new(), 0);
    while at < line.len() {
        let Some((raw_text, end)) =
            non_numeric_value_at(&line, at).or_else(|| number_at(&line, at, &label))
        else {
            label.extend(Some(line[at]).filter(|c| c.is_alphabetic()));
            at += 1;
            continue;
        };
        let after = line[end..].iter().skip_while(|&&c| c == ' ');
        found.push(LabelledNumber {
            label: std::mem::take(&mut label),
            raw_text,
            following_word: after.take_while(|c| c.is_alphabetic()).collect(),
        });
        at = end;
    }
    found
}

/// If a word such as `NaN` or `null` starts at index `at`, returns the word and the index just
/// after it.
fn non_numeric_value_at(line: &[char], at: usize) -> Option<(String, usize)> {
    let is_letter = |at: usize| line.get(at).is_some_and(|c| c.is_alphabetic());
    let is_here = |word: &&&str| {
        let written = line[at..].iter().copied().take(word.len());
        written.eq(word.chars().map(|c| c.to_ascii_lowercase())) && !is_letter(at + word.len())
    };
    let word = NON_NUMERIC_VALUES.iter().find(is_here)?;
    (at == 0 || !is_letter(at - 1)).then(|| ((*word).to_owned(), at + word.len()))
}

/// If a number starts at index `start`, returns its text, with any minus sign, and the index just
/// after it.
fn number_at(line: &[char], start: usize, label: &str) -> Option<(String, usize)> {
    let digit_count_from = |from: usize| {
        line.iter()
            .skip(from)
            .take_while(|c| c.is_ascii_digit())
            .count()
    };
    let mut end = start + Some(digit_count_from(start)).filter(|&digits| digits > 0)?;
    while let (Some(&sign), digits @ 1..) = (line.get(end), digit_count_from(end + 1)) {
        let is_group = digits == 3 && THOUSANDS_SEPARATORS.contains(&sign);
        let is_zeros = line[end + 1..][..digits].iter().all(|&digit| digit == '0');
        let is_fraction = ".e".contains(sign) || sign == ',' && is_zeros;
        if is_column_label(label) || !is_group && !is_fraction {
            break;
        }
        end += 1 + digits;
    }
    // A dash is a minus sign if it touches the number, or follows `:` or `=`. In "Red wins - 12" it
    // is only punctuation.
    let before: String = line[..start].iter().rev().take(8).collect();
    let rest = before.trim_start().strip_prefix('-').map(str::trim_start);
    let is_negative =
        before.starts_with('-') || rest.is_some_and(|rest| rest.starts_with([':', '=']));
    let sign = is_negative.then_some(&'-');
    Some((sign.into_iter().chain(&line[start..end]).collect(), end))
}
