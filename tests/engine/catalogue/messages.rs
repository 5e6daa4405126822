//! Reads a language's Fluent files, and lists what each message needs.

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey,
};
use std::collections::{BTreeMap, BTreeSet};

const PLURAL_CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// What a message has to have in common with its translations.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Signature {
    pub arguments: BTreeSet<String>,
    /// The variants that the code selects by name, such as `YOU`. Plurals and numbers are left out,
    /// because each language has its own.
    pub named_variants: BTreeSet<String>,
}

/// Returns the signature of each message in `source`, by its id, or else the first fault.
pub fn signatures(source: &str) -> Result<BTreeMap<String, Signature>, String> {
    let resource = fluent_syntax::parser::parse(source).map_err(|(_, errors)| {
        let entry = errors[0].slice.clone().unwrap_or_default();
        format!("{}, in: {}", errors[0], &source[entry])
    })?;
    let mut signatures = BTreeMap::new();
    for entry in resource.body {
        let (id, pattern) = match entry {
            Entry::Message(message) if message.attributes.is_empty() => {
                (message.id.name, message.value)
            }
            Entry::Message(message) => return Err(format!("{} has attributes", message.id.name)),
            Entry::Term(term) => return Err(format!("-{} is a term", term.id.name)),
            _ => continue,
        };
        let mut signature = Signature::default();
        let pattern = pattern.ok_or(format!("{id} has no text"))?;
        (signature.add_pattern(&pattern)).map_err(|fault| format!("{id} {fault}"))?;
        if signatures.insert(id.to_owned(), signature).is_some() {
            return Err(format!("{id} stands twice"));
        }
    }
    Ok(signatures)
}

impl Signature {
    fn add_pattern(&mut self, pattern: &Pattern<&str>) -> Result<(), String> {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.add_expression(expression)?;
            }
        }
        Ok(())
    }

    fn add_expression(&mut self, expression: &Expression<&str>) -> Result<(), String> {
        let (inline, variants) = match expression {
            Expression::Inline(inline) => (inline, &[][..]),
            Expression::Select { selector, variants } => (selector, &variants[..]),
        };
        match inline {
            InlineExpression::VariableReference { id } => _ = self.arguments.insert(id.name.into()),
            InlineExpression::StringLiteral { .. } => {}
            _ => return Err("has a placeable that is not an argument".to_owned()),
        }
        for variant in variants {
            if let VariantKey::Identifier { name } = variant.key
                && !variant.default
                && !PLURAL_CATEGORIES.contains(&name)
            {
                self.named_variants.insert(name.to_owned());
            }
            if prints_its_key(inline, variant) {
                return Err("would print the name of a variant, such as YOU".to_owned());
            }
            self.add_pattern(&variant.value)?;
        }
        Ok(())
    }
}

/// Whether a variant such as `[YOU]` uses the argument that selected it, whose text is then `YOU`.
fn prints_its_key(selector: &InlineExpression<&str>, variant: &Variant<&str>) -> bool {
    let (InlineExpression::VariableReference { id }, VariantKey::Identifier { name }) =
        (selector, &variant.key)
    else {
        return false;
    };
    let mut inside = Signature::default();
    name.starts_with(char::is_uppercase)
        && inside.add_pattern(&variant.value).is_ok()
        && inside.arguments.contains(id.name)
}
