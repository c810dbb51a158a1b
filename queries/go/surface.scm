; What runs first, and what other packages may use.

((function_declaration name: (identifier) @_name) @entry (#eq? @_name "main"))

; func Total(), type Cart struct
(([(function_declaration name: (_) @_name)
   (method_declaration name: (_) @_name)
   (method_elem name: (_) @_name)
   (type_spec name: (_) @_name)
   (type_alias name: (_) @_name)
   (const_spec name: (_) @_name)
   (var_spec name: (_) @_name)] @public)
  (#match? @_name "^\\p{Lu}"))
