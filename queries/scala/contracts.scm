; What `review` holds Scala code to.

[(trait_definition) (function_declaration) (val_declaration)] @abstract
(class_definition (modifiers "abstract" @abstract))
