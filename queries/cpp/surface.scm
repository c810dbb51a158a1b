; What runs first, what code elsewhere may use, and what overrides.

; int main()
((function_definition declarator: (function_declarator declarator: (identifier) @_name)) @entry
  (#any-of? @_name "main" "wmain" "WinMain" "DllMain"))

; static int count()
((translation_unit (_ (storage_class_specifier) @internal)) (#eq? @internal "static"))

; void draw() override
(virtual_specifier) @override
