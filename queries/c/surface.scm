; What runs first, and what code elsewhere may use.

; int main(void)
((function_definition declarator: (function_declarator declarator: (identifier) @_name)) @entry
  (#any-of? @_name "main" "wmain" "WinMain" "DllMain"))

; static int count(void)
((storage_class_specifier) @internal (#eq? @internal "static"))
