; What runs first, what code elsewhere may use, and what overrides.

; static void Main()
((method_declaration name: (identifier) @_name) @entry (#eq? @_name "Main"))

((modifier) @public (#any-of? @public "public" "protected"))
(interface_declaration body: (declaration_list (_) @public))
((modifier) @internal (#eq? @internal "private"))
((modifier) @override (#eq? @override "override"))

; static Cart() runs before the first use of its class.
((constructor_declaration (modifier) @_modifier) @implicit (#eq? @_modifier "static"))
