; What `review` holds C# code to.

(interface_declaration) @abstract
((modifier) @abstract (#eq? @abstract "abstract"))
(interface_declaration body: (_ (method_declaration !body) @abstract))
((interface_declaration body: (_ (property_declaration !value accessors: (_) @_accessors) @abstract))
  (#not-match? @_accessors "=>|.[{]"))
