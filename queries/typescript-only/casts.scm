; What TSX cannot have, because it would read as a tag.

; <Cart>value
(type_assertion (type_arguments (_) @type) (_) @inner .) @cast
