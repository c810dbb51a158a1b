; What code elsewhere may not use.

((visibility_modifier) @internal (#eq? @internal "private"))

; function getCity(), function setCity($city): templates, forms and serialisers know only `city`.
((method_declaration (visibility_modifier) @_visibility name: (_) @_name parameters: (_) @_parameters) @implicit
  (#eq? @_visibility "public")
  (#match? @_name "^(get|is|has)[A-Z]")
  (#eq? @_parameters "()"))
((method_declaration (visibility_modifier) @_visibility name: (_) @_name parameters: (_ . (_) .)) @implicit
  (#eq? @_visibility "public")
  (#match? @_name "^set[A-Z]"))
