//! The mentions of an accessor by its property's name, as a template has `pet.nickName` for `getNickName`.

use super::{Mention, MentionClass, of_names};
use crate::error::Result;
use crate::index::View;
use crate::model::{FileId, Symbol};
use crate::resolve::Resolver;

/// One list for each symbol. They are the symbols of `home`, which may be an earlier state of the resolver's view.
pub(crate) fn of_properties<'v>(
    resolver: &Resolver<'v>,
    home: &View,
    symbols: &[Symbol],
) -> Result<Vec<Vec<Mention<'v>>>> {
    let property = |(at, symbol): (usize, &Symbol)| {
        let method = Some(home.definition(*symbol)).filter(|definition| definition.kind.is_function())?;
        Some((at, home.language(symbol.file).settings.names.property_of(&method.name)?))
    };
    let (positions, names): (Vec<_>, Vec<_>) = symbols.iter().enumerate().filter_map(property).unzip();
    let mut lists = vec![Vec::new(); symbols.len()];
    for (at, mut mentions) in positions.into_iter().zip(of_names(resolver, &names)?) {
        // Code in the method's own language calls it by its own name.
        let is_foreign = |file: FileId| resolver.view().language(file).id != home.language(symbols[at].file).id;
        mentions.retain(|one| one.class != MentionClass::Prose && one.site.is_none_or(|(file, _)| is_foreign(file)));
        // `x.title = 1` is a mention of `title=` already, and `x.title` means another method.
        let method = &home.definition(symbols[at]).name;
        mentions.retain(|one| !(method.starts_with(&one.name) && one.text.contains(&format!(".{}", one.name))));
        lists[at] = mentions;
    }
    Ok(lists)
}
