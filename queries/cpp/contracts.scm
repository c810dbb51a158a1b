; What `review` holds C++ code to.

; virtual void run() = 0;
([(field_declaration) (function_definition !body)] @abstract (#match? @abstract "(?s)^virtual\\b.*=\\s*0\\s*;$"))
