; What code elsewhere may use, and what overrides.

((visibility_modifier) @public (#any-of? @public "public" "open"))
(protocol_body (_) @public)
((visibility_modifier) @internal (#any-of? @internal "private" "fileprivate"))
((member_modifier) @override (#eq? @override "override"))

; public extension Cart { func total() }
((class_declaration (modifiers (visibility_modifier) @_visibility) "extension" body: (_ (_) @public))
  (#eq? @_visibility "public"))
