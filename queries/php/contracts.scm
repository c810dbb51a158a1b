; What `review` holds PHP code to.

[(interface_declaration) (trait_declaration) (abstract_modifier)] @abstract
(interface_declaration body: (_ (method_declaration) @abstract))
