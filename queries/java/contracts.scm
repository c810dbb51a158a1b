; What `review` holds Java code to.

(interface_declaration) @abstract
(modifiers "abstract" @abstract)
(interface_body (method_declaration !body) @abstract)
