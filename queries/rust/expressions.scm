; What Rust expressions, types and patterns stand for, and which names they use.

((type_identifier) @self.type (#eq? @self.type "Self"))
((identifier) @self.type (#eq? @self.type "Self"))
((scoped_identifier path: (metavariable) @word) (#eq? @word "$crate") (#set! spelled "crate"))
((scoped_type_identifier path: (metavariable) @word) (#eq? @word "$crate") (#set! spelled "crate"))
[(identifier) (primitive_type) (crate) (super)] @ref.ref
(type_identifier) @ref.ref @space.type
[(lifetime) (label) (mutable_specifier) (removed_trait_bound)] @skip
(type_arguments) @ref.par

(return_expression (_) @ref.ret @result)
(function_item body: (block [(identifier) (call_expression) (struct_expression) (scoped_identifier) (field_expression)
  (closure_expression) (match_expression) (if_expression) (reference_expression) (try_expression)
  (tuple_expression)] @ref.ret @result .))
(closure_expression return_type: (_)? @returns @ref.ret body: (_) @body @result) @function

; ---- Paths and members. A field and a method may share a name.

[(scoped_identifier path: (self) @word) (scoped_type_identifier path: (self) @word)]
(self) @self

; Cart { items, ..Default::default() }
((struct_expression name: (_) @receiver
  body: (_ (base_field_initializer
    (call_expression function: (scoped_identifier path: (_) @_trait name: (_) @name) @member))))
  (#resolves-to? @_trait "Default"))
((scoped_identifier path: (identifier) @_trait name: (_) @name) @expected (#resolves-to? @_trait "Default"))
[(scoped_identifier path: (_) @receiver name: (_) @name)
 (scoped_type_identifier path: (_) @receiver name: (_) @name)] @member
[(scoped_identifier !path name: (_) @inner) (scoped_type_identifier !path name: (_) @inner)] @same
(call_expression function: [(field_expression field: (field_identifier) @space.function)
  (generic_function function: (field_expression field: (field_identifier) @space.function))])
(field_expression value: (_) @receiver field: (field_identifier) @name @space.value) @member
(field_expression value: (_) @inner field: (integer_literal) @key) @element

; <Cart as Total>::sum
(bracketed_type) @same
(qualified_type type: (_) @inner) @same

; ---- Calls and macros. A macro's arguments are parsed again as code.

(call_expression function: (_) @ref.call arguments: (_) @args) @call
(macro_invocation macro: [(identifier) @space.macro (scoped_identifier name: (_) @space.macro)] @ref.call)

; cfg_if! { if #[cfg(unix)] { fn open() {} } else { ... } }
((macro_invocation macro: (_) @_name (token_tree (token_tree "{") @inject))
  (#match? @_name "cfg_if$")
  (#set! take "(?s)^[{](.*)[}]$"))
((macro_invocation macro: (_) @_name (token_tree [(identifier) (token_tree "[")] @skip)) (#match? @_name "cfg_if$"))

; Among items, a macro's arguments are items: thread_local! { static DEPTH: Cell<u32> = ...; }
([(source_file [(macro_invocation macro: (_) @_name (token_tree) @inject)
                (expression_statement (macro_invocation macro: (_) @_name (token_tree) @inject))])
  (declaration_list [(macro_invocation macro: (_) @_name (token_tree) @inject)
                     (expression_statement (macro_invocation macro: (_) @_name (token_tree) @inject))])
  (token_tree (macro_invocation macro: (_) @_name (token_tree) @inject))]
  (#not-match? @_name "cfg_if$")
  (#match? @inject "^.\\s*(#|//|(pub|fn|mod|use|impl|struct|enum|trait|type|const|static|async|unsafe|extern)\\b)")
  (#set! take "(?s)^.(.*).$"))
((macro_invocation macro: (_) @_name (token_tree) @inject)
  (#not-match? @_name "cfg_if$")
  (#set! before "fn f() { ")
  (#set! after "; }"))
((macro_rule right: (_) @inject) (#set! before "fn f() { ") (#set! after "; }"))

((macro_invocation macro: (identifier) @_name (token_tree) @inner) @same (#resolves-to? @_name "vec" "dbg"))
((macro_invocation macro: (identifier) @_name) @literal (#resolves-to? @_name "format") (#set! type "String"))
((macro_invocation macro: (identifier) @_name) @literal
  (#resolves-to? @_name "panic" "unreachable" "todo" "unimplemented"))
[(return_expression) (break_expression) (continue_expression)] @literal

; ---- Attributes. Only what follows `=` or `::` names anything: #[arg(value_parser = limits::parse)]

(attribute . (_) @skip)
(token_tree ["(" "[" "," "%" "?"] . (identifier) @skip)
(token_tree "=" . (identifier) @receiver . "::" . (identifier) @member)
((token_tree (identifier) @_before . "::" . (identifier) @skip) (#match? @_before "^(clippy|rustfmt|rustdoc)$"))

; #[serde(default = "usual_litres")]
((token_tree [(identifier) "default"] @_key . "=" . (string_literal . (string_content) @inject .))
  (#match? @_key "^(default|getter|function|custom|skip_serializing_if|from|into|try_from|remote|([a-z]+_)?with)$")
  (#match? @inject "^[A-Za-z_][A-Za-z0-9_:]*$")
  (#set! before "fn f() { ")
  (#set! after "; }"))

; ---- Types

[(generic_type type: (_) @inner type_arguments: (_) @args)
 (generic_function function: (_) @inner type_arguments: (_) @args)
 (generic_type_with_turbofish type: (_) @inner type_arguments: (_) @args)] @generic
((array_type element: (_) @arg) @generic (#set! type "Vec"))
[(reference_type type: (_) @inner) (pointer_type type: (_) @inner) (dynamic_type trait: (_) @inner)
 (abstract_type trait: (_) @inner) (higher_ranked_trait_bound type: (_) @inner)
 (type_binding type: (_) @inner)] @same
(type_binding name: (_) @skip)
[(bounded_type) (trait_bounds)] @either
(function_type return_type: (_)? @returns) @function
[(tuple_type) (ordered_field_declaration_list) (tuple_expression)] @tuple

; ---- Values

(struct_expression name: (_) @type @ref.call) @record
(field_initializer field: (field_identifier) @key @ref.ref value: (_) @value) @pair
(shorthand_field_initializer (identifier) @shorthand) @same

[(parenthesized_expression) (expression_statement) (await_expression) (else_clause) (unsafe_block) (async_block)] @same
[(reference_expression value: (_) @inner) (unary_expression "*" (_) @inner)] @same
(block (_) @inner .) @same
((try_expression) @same (#set! via "unwrap"))
((index_expression . (_) @inner (range_expression)) @same (#set! via "sliced"))
(index_expression . (_) @inner) @element
(if_expression consequence: (_) @inner alternative: (_)? @inner) @either
(match_expression body: (match_block (match_arm value: (_) @inner))) @either
(type_cast_expression value: (_) @inner type: (_) @type @ref.par) @cast
((array_expression . (_) @inner) @list (#set! type "Vec"))

([(string_literal) (raw_string_literal)] @literal (#set! type "str"))
((integer_literal) @literal (#set! type "integer"))
((float_literal) @literal (#set! type "f64"))
((boolean_literal) @literal (#set! type "bool"))
((char_literal) @literal (#set! type "char"))

; ---- Patterns. A capitalised name in one is a constant or a variant.

([(match_pattern (identifier) @use) (or_pattern (identifier) @use) (tuple_pattern (identifier) @use)
  (tuple_struct_pattern (identifier) @use) (slice_pattern (identifier) @use) (let_condition pattern: (identifier) @use)
  (field_pattern pattern: (identifier) @use) (range_pattern (identifier) @use) (reference_pattern (identifier) @use)]
  (#match? @use "^[A-Z]"))
(tuple_struct_pattern type: (_) @callee [(_) "_"]? @arg) @call
(struct_pattern type: (_) @type) @record
(field_pattern name: (field_identifier) @key @ref.ref pattern: (_) @value) @pair
(field_pattern name: (shorthand_field_identifier) @shorthand @inner) @same
(tuple_pattern [(_) "_"] @inner) @tuple
(slice_pattern) @list
[(or_pattern) (captured_pattern)] @either
[(reference_pattern) (ref_pattern) (mut_pattern)] @same

; ---- Text

[(string_literal) (raw_string_literal)] @string
[(string_content) (escape_sequence)] @string.piece

; format!("/items/{number}"), unless a second string would be taken for a part of it
((macro_invocation macro: (identifier) @_name) @string
  (#resolves-to? @_name "format")
  (#match? @string "^[^\"]*\"[^\"]*\"[^\"]*$")
  (#set! placeholder "[{][^{}]*[}]"))

; In `cart::total`, a local called `cart` hides nothing.
(scoped_identifier path: (identifier) @space.type)
