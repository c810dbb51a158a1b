; What runs first, and what other crates may use.

((function_item name: (identifier) @_name) @entry (#eq? @_name "main"))
; #[no_mangle], #[proc_macro], #[wasm_bindgen]
((attribute_item) @entry
  (#match? @entry "^#.(unsafe.)?(no_mangle|export_name|proc_macro|wasm_bindgen|py(function|module|class))"))
((attribute_item) @entry (#match? @entry "^#.(global_allocator|panic_handler|used|ctor)"))

((visibility_modifier) @public (#eq? @public "pub"))
(trait_item body: (declaration_list (_) @public))
((attribute_item) @public (#match? @public "^#.macro_export"))
