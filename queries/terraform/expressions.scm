; Which addresses a Terraform file uses. The grammar lists the steps of `a.b.c` side by side.

; A project cannot declare a function, so the name of one leads nowhere.
(function_call (identifier) @skip)

; module.store.label, module.store["north"].label, module.store[*].label
((_ (variable_expr) @_root . (get_attr (identifier) @_label) . (index)? .
    [(get_attr (identifier) @_output) (splat (_ . (get_attr (identifier) @_output)))])
  (#eq? @_root "module")
  (#spell! @receiver @_root "." @_label)
  (#spell! @word @receiver)
  (#spell! @member "output." @_output)
  (#spell! @ref.ref @member))

; module "store" { region = "north" } sets that module's var.region.
((block
  . (identifier) @_kind
  . [(string_lit (template_literal) @_label) (identifier) @_label]
  (body (attribute . (identifier) @_input)))
  (#eq? @_kind "module")
  (#not-any-of? @_input "source" "version" "count" "for_each" "providers" "depends_on")
  (#spell! @receiver "source:" @_label)
  (#spell! @word @receiver)
  (#spell! @member "var." @_input)
  (#spell! @ref.ref @member))

; data.aws_ami.base
((_ (variable_expr) @_root . (get_attr (identifier) @_type) . (get_attr (identifier) @_label))
  (#any-of? @_root "data" "ephemeral")
  (#spell! @ref.ref @_root "." @_type "." @_label))

; var.region, local.prefix, module.store
((_ (variable_expr) @_root . (get_attr (identifier) @_label))
  (#any-of? @_root "var" "local" "module")
  (#spell! @ref.ref @_root "." @_label))

; aws_vpc.main. The underscore of a resource type sets it apart from `each`, `count`, `path` and `self`. The variable
; of a `dynamic` block may have one too, so its `value` and `key` are passed over.
((_ (variable_expr) @_root . (get_attr (identifier) @_label))
  (#match? @_root "_")
  (#not-any-of? @_label "value" "key")
  (#spell! @ref.ref @_root "." @_label))
