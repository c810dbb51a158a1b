//! Random programs of several files, with aliases, re-exports, default exports and inheritance.

use proptest::prelude::*;

const FILES: usize = 4;
/// Few names, so that namesakes are common.
const FUNCTIONS: [&str; 3] = ["load", "save", "plan"];
const CLASSES: [&str; 3] = ["Cart", "Till", "Shelf"];
const METHODS: [&str; 3] = ["run", "stop", "load"];

/// Paths and texts.
pub fn programs() -> impl Strategy<Value = Vec<(String, String)>> {
    (any::<bool>(), prop::collection::vec(any::<u8>(), 400)).prop_map(|(is_python, choices)| {
        let mut writer = Writer { is_python, choices: choices.into_iter(), exported: Vec::new() };
        let extension = if is_python { "py" } else { "ts" };
        (0..FILES).map(|number| (format!("m{number}.{extension}"), writer.file())).collect()
    })
}

#[derive(Clone)]
struct Name {
    text: String,
    is_class: bool,
}

struct Writer {
    is_python: bool,
    choices: std::vec::IntoIter<u8>,
    /// What each earlier file offers; `default` among them.
    exported: Vec<Vec<Name>>,
}

impl Writer {
    fn file(&mut self) -> String {
        let (mut text, mut visible, mut exported) = (String::new(), Vec::new(), Vec::new());
        for _ in 0..3.min(self.exported.len() * 2) {
            text += &self.import(&mut visible, &mut exported);
        }
        let own = [(FUNCTIONS, false), (FUNCTIONS, false), (CLASSES, true), (CLASSES, true)];
        for (names, is_class) in own {
            let name = Name { text: self.pick(&names).into(), is_class };
            if visible.iter().chain(&exported).all(|known: &Name| known.text != name.text) {
                text += &if is_class { self.class(&name.text, &visible) } else { self.function(&name.text, &visible) };
                visible.push(name.clone());
                exported.push(name);
            }
        }
        let chosen = self.pick(&visible);
        if self.is_python {
            text += &format!("{}()\n", chosen.text);
        } else {
            text += &format!("export default {};\n", chosen.text);
            exported.push(Name { text: "default".into(), ..chosen });
        }
        self.exported.push(exported);
        text
    }

    fn import(&mut self, visible: &mut Vec<Name>, exported: &mut Vec<Name>) -> String {
        let module = self.below(self.exported.len());
        let offered = self.exported[module].clone();
        let Name { text: original, is_class } = self.pick(&offered);
        let fresh = format!("Alias{}{}", self.exported.len(), visible.len() + exported.len());
        let is_taken = original == "default" || visible.iter().chain(&*exported).any(|known| known.text == original);
        let bound = if is_taken || self.below(2) == 0 { fresh.clone() } else { original.clone() };
        let (name, clause) = (|text| Name { text, is_class }, format!("{original} as {bound}"));
        match (self.is_python, self.below(5)) {
            (true, 0) => {
                visible.push(name(format!("{fresh}.{original}")));
                format!("import m{module} as {fresh}\n")
            }
            (false, 0) => {
                visible.push(name(format!("{fresh}.{original}")));
                format!("import * as {fresh} from './m{module}';\n")
            }
            (true, 1) => {
                visible.push(name(original.clone()));
                exported.push(name(original));
                format!("from m{module} import *\n")
            }
            (false, 1) if !is_taken => {
                exported.push(name(original));
                format!("export * from './m{module}';\n")
            }
            (true, _) => {
                visible.push(name(bound.clone()));
                exported.push(name(bound));
                format!("from m{module} import {clause}\n")
            }
            (false, 2) => {
                exported.push(name(bound));
                format!("export {{ {clause} }} from './m{module}';\n")
            }
            (false, _) => {
                visible.push(name(bound.clone()));
                let clause = if original == "default" { bound } else { format!("{{ {clause} }}") };
                format!("import {clause} from './m{module}';\n")
            }
        }
    }

    fn function(&mut self, name: &str, visible: &[Name]) -> String {
        let annotation = self.some_class(visible).map(|class| format!(": {class}")).unwrap_or_default();
        let body = self.body(visible, &["thing"], "    ");
        if self.is_python {
            format!("def {name}(thing{annotation}):\n{body}")
        } else {
            format!("export function {name}(thing{annotation}) {{\n{body}}}\n")
        }
    }

    fn class(&mut self, name: &str, visible: &[Name]) -> String {
        let base = self.some_class(visible);
        let (mut text, receivers) = match self.is_python {
            true => (format!("class {name}({}):\n", base.unwrap_or_default()), ["self", "super()"]),
            false => {
                let base = base.map(|base| format!(" extends {base}")).unwrap_or_default();
                (format!("export class {name}{base} {{\n"), ["this", "super"])
            }
        };
        let first = self.below(METHODS.len());
        let constructor = (self.below(3) == 0).then_some(if self.is_python { "__init__" } else { "constructor" });
        for method in [METHODS[first], METHODS[(first + 1) % METHODS.len()]].into_iter().chain(constructor) {
            let body = self.body(visible, &receivers, "        ");
            text += &if self.is_python {
                format!("    def {method}(self):\n{body}")
            } else {
                format!("    {method}() {{\n{body}    }}\n")
            };
        }
        if self.is_python { text } else { text + "}\n" }
    }

    fn body(&mut self, visible: &[Name], receivers: &[&str], indent: &str) -> String {
        let end = if self.is_python { "" } else { ";" };
        let mut statement = || {
            let (method, receiver) = (self.pick(&METHODS), self.pick(receivers));
            let name = (!visible.is_empty()).then(|| self.pick(visible));
            let expression = match (name, self.below(4)) {
                (Some(name), 0) => format!("print({})", name.text),
                (Some(name), 1 | 2) if !name.is_class => format!("{}(0)", name.text),
                (Some(name), 1 | 2) => {
                    format!("{}{}().{method}()", if self.is_python { "" } else { "new " }, name.text)
                }
                _ => format!("{receiver}.{method}()"),
            };
            format!("{indent}{expression}{end}\n")
        };
        statement() + &statement()
    }

    fn some_class(&mut self, visible: &[Name]) -> Option<String> {
        let classes: Vec<_> = visible.iter().filter(|name| name.is_class).collect();
        classes.get(self.below(classes.len() + 1)).map(|class| class.text.clone())
    }

    fn pick<T: Clone>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())].clone()
    }

    fn below(&mut self, bound: usize) -> usize {
        usize::from(self.choices.next().unwrap_or(0)) % bound
    }
}
