; rules: module_inputs
; What a Terraform file declares. A block is named by its address, which is how other blocks refer to it.

(comment) @doc
((block (body (attribute . (identifier) @_key
    (expression [(literal_value (string_lit (template_literal) @doc)) (template_expr (_ (template_literal) @doc))]))))
  @of
  (#eq? @_key "description")
  (#match? @of "^(variable|output)\\b"))

; The files of a folder are one module. It has no name of its own, and an import finds only one that has.
((config_file (body . (_ . (identifier) @_first)) @scope.module) (#spell! @name @_first) (#spell! @name "module"))

; variable "region" { ... } is var.region.
((config_file (body
  (block . (identifier) @_kind . [(string_lit (template_literal) @_label) (identifier) @_label] . (block_start) @body)
  @def.variable))
  (#eq? @_kind "variable")
  (#spell! @name "var." @_label))

; With no `default`, each module block must set it.
([(block . (identifier) @_kind (block_start) . (block_end))
  (block . (identifier) @_kind (body . [(attribute . (identifier) @_keys) (block . (identifier) @_keys)]+ .))] @abstract
  (#eq? @_kind "variable")
  (#not-eq? @_keys "default"))

; locals { prefix = ... } is local.prefix.
((config_file (body (block . (identifier) @_kind (body (attribute . (identifier) @_label) @def.variable))))
  (#eq? @_kind "locals")
  (#spell! @name "local." @_label))

; resource "aws_vpc" "main" { ... } is aws_vpc.main. Terraform acts on it though nothing refers to it.
((config_file (body
  (block
    . (identifier) @_kind
    . [(string_lit (template_literal) @_type) (identifier) @_type]
    . [(string_lit (template_literal) @_label) (identifier) @_label]
    . (block_start) @body) @def.variable @entry))
  (#eq? @_kind "resource")
  (#spell! @name @_type "." @_label))

; data "aws_ami" "base" { ... } is data.aws_ami.base. One may also stand in a `check`.
((block
  . (identifier) @_kind
  . [(string_lit (template_literal) @_type) (identifier) @_type]
  . [(string_lit (template_literal) @_label) (identifier) @_label]
  . (block_start) @body) @def.variable
  (#any-of? @_kind "data" "ephemeral")
  (#spell! @name @_kind "." @_type "." @_label))

; module "store" { source = "./modules/store" } has that folder as its value, imported under a hidden name.
((block
  . (identifier) @_kind
  . [(string_lit (template_literal) @_label) (identifier) @_label]
  (body (attribute . (identifier) @_key (expression (literal_value (string_lit (template_literal) @import.file))))
    @import))
  (#eq? @_kind "module")
  (#eq? @_key "source")
  (#spell! @import.alias "source:" @_label))
((config_file (body
  (block . (identifier) @_kind . [(string_lit (template_literal) @_label) (identifier) @_label] . (block_start) @body)
  @def.variable @entry))
  (#eq? @_kind "module")
  (#spell! @name "module." @_label)
  (#spell! @value @_kind)
  (#spell! @value "source:" @_label)
  (#spell! @word @value))

; output "label" { ... } is output.label.
((config_file (body
  (block . (identifier) @_kind . [(string_lit (template_literal) @_label) (identifier) @_label] . (block_start) @body)
  @def.variable @entry))
  (#any-of? @_kind "output" "check")
  (#spell! @name @_kind "." @_label))

; provider "aws" { ... } is provider.aws, and with alias = "west" it is provider.aws.west.
((config_file (body (block
    . (identifier) @_kind . [(string_lit (template_literal) @_label) (identifier) @_label] . (block_start) @body)
  @def.variable @entry))
  (#eq? @_kind "provider")
  (#spell! @_alias @def.variable)
  (#replace! @_alias "(?s)^.*\\balias\\s*=\\s*\"([\\w-]+)\".*|.*" ".$1")
  (#spell! @name @_label)
  (#spell! @name "provider." @_label @_alias)
  (#replace! @name "[.]$" ""))

; dynamic "rule" { ... } declares rule.key and rule.value.
((block . (identifier) @_kind . [(string_lit (template_literal) @_label) (identifier) @_label]) @scope.block @local
  (#eq? @_kind "dynamic")
  (#spell! @_parts @_label)
  (#spell! @_parts "key value")
  (#split! @_parts "(?<_part>\\w+)")
  (#spell! @name @_label "." @_part))

; ---- What other kinds of file look for

; A variable, for the .tfvars files in and below its folder.
((config_file (body (block . (identifier) @_kind . [(string_lit (template_literal) @key) (identifier) @key]) @provide))
  (#eq? @_kind "variable")
  (#spell! @key)
  (#set! nearby "folder")
  (#set! space "terraform-variable"))

; What a plan of this folder works out, for its tests.
((config_file (body (block . (identifier) @_kind) @provide))
  (#any-of? @_kind "resource" "data" "module" "output" "check")
  (#set! key "plan of {1}")
  (#set! path "^(.*/|)[^/]*$")
  (#set! space "terraform-plan"))
