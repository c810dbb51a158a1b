; What runs first, what code elsewhere may not use, and what overrides.

((function_declaration name: (identifier) @_name) @entry (#eq? @_name "main"))

((visibility_modifier) @internal (#any-of? @internal "private" "internal"))
((member_modifier) @override (#eq? @override "override"))
