; Active Record and Active Job.

; belongs_to :marina is a Marina.
((call !receiver method: (_) @_method arguments: (argument_list . (simple_symbol) @of) @_arguments)
  (#any-of? @_method "belongs_to" "has_one")
  (#not-match? @_arguments "polymorphic")
  (#spell! @_model @of "|" @_arguments)
  (#replace! @_model "(?s)^.*\\bsource: *:(\\w+).*|^:(\\w+).*" "$1$2")
  (#inflect! @_model "pascal")
  (#spell! @type @_model "|" @_arguments)
  (#replace! @type "(?s)^.*\\bclass_name(?::| =>) *[\"':][\\w:]*?(\\w+)\\b(?:[^:].*)?$|^(\\w+).*" "$1$2")
  (#spell! @ref.ref @type))

; has_many :berths is a relation, which has the class methods and scopes of Berth.
((call !receiver method: (_) @_method arguments: (argument_list . (simple_symbol) @of) @_arguments)
  (#any-of? @_method "has_many" "has_and_belongs_to_many")
  (#not-match? @_arguments "polymorphic")
  (#spell! @_model @of "|" @_arguments)
  (#replace! @_model "(?s)^.*\\bsource: *:(\\w+).*|^:(\\w+).*" "$1$2")
  (#inflect! @_model "singular" "pascal")
  (#spell! @value @_model "|" @_arguments)
  (#replace! @value "(?s)^.*\\bclass_name(?::| =>) *[\"':][\\w:]*?(\\w+)\\b(?:[^:].*)?$|^(\\w+).*" "$1$2")
  (#spell! @ref.ref @value))

; has_one :chart gives build_chart, create_chart! and reload_chart, and has_many :berths gives berth_ids.
((class name: (constant) @about
   body: (_ (call !receiver method: (_) @_method arguments: (argument_list . (simple_symbol) @key @provide))))
  (#any-of? @_method "belongs_to" "has_one")
  (#replace! @key "^:" "")
  (#set! space "rails-association"))
((class name: (constant) @about
   body: (_ (call !receiver method: (_) @_method arguments: (argument_list . (simple_symbol) @key @provide))))
  (#any-of? @_method "has_many" "has_and_belongs_to_many")
  (#replace! @key "^:" "")
  (#inflect! @key "singular")
  (#set! key "{}_ids")
  (#set! space "rails-association"))
((call receiver: (_) @about method: (identifier) @name)
  (#match? @name "^(build|create|reload)_|_ids$")
  (#spell! @key @name)
  (#replace! @key "^(build|create|reload)_|!$" "")
  (#spell! @require @key)
  (#set! optional)
  (#set! space "rails-association"))

; Boat.new(moored_at: dock) and boat.update(moored_at: dock) call `moored_at=`.
((class name: (constant) @about body: (_ (method name: (setter (identifier) @key)) @provide))
  (#spell! @key)
  (#set! space "rails-writer"))
((call receiver: (_) @about method: (_) @_method arguments: (argument_list (pair key: (hash_key_symbol) @name)))
  (#match? @_method "^(new|build|create|update|assign_attributes|find_or_(create|initialize)_by)!?$")
  (#spell! @key @name)
  (#spell! @require @key)
  (#set! likely)
  (#set! optional)
  (#set! kind "call")
  (#set! space "rails-writer"))

; has_one_attached :chart, has_rich_text :notes
((call !receiver method: (_) @_method arguments: (argument_list . (simple_symbol) @name @def.attr))
  (#any-of? @_method "has_one_attached" "has_many_attached" "has_rich_text"))

; enum :tide, { ebb: 0, flood: 1 } gives ebb?, ebb! and the scope ebb, each with any prefix and suffix.
((call !receiver method: (_) @_method arguments: (_) @_arguments)
  (#eq? @_method "enum")
  (#split! @_arguments
    "(?s)^[(]?\\s*:?(?<_field>\\w+)[:,]\\s*(?<_values>[{][^}]*[}]|(?:%[iw])?[\\[(][^\\])]*[\\])])")
  (#split! @_values "#.*|%[iw]|(?<_value>[a-z_]\\w*)['\"]?(?:(?::|\\s*=>)\\s*(?:\"[^\"]*\"|[^,}\\s]*))?")
  (#spell! @_names @_value " " @_field " " @_arguments)
  (#replace! @_names "(?s)^(\\w+) (\\w+)(.*prefix: *true.*)" "${2}_$1 $2$3")
  (#replace! @_names "(?s)^(\\w+) (\\w+)(.*suffix: *true.*)" "${1}_$2 $2$3")
  (#replace! @_names "(?s)^(\\w+)( .*prefix: *[:\"'](\\w+).*)" "${3}_$1$2")
  (#replace! @_names "(?s)^(\\w+) (?:.*suffix: *[:\"'](\\w+))?.*" "${1}_$2")
  (#replace! @_names "^(\\w+?)_?$" "$1? $1! $1")
  (#split! @_names "(?<def.method>(?<implicit>(?<name>\\w+[?!]|(?<static>\\w+))))"))

; attribute :draught, :decimal; alias_attribute :depth, :draught
((call !receiver method: (_) @_method arguments: (argument_list . (simple_symbol) @name @def.attr))
  (#any-of? @_method "attribute" "alias_attribute"))

; store_accessor :settings, :flag, :horn
((call !receiver method: (_) @_method arguments: (argument_list . (_) (simple_symbol) @name @def.attr) @_arguments)
  (#eq? @_method "store_accessor")
  (#not-match? @_arguments "fix:"))

; delegate :name, to: :skipper, prefix: true gives skipper_name.
((call !receiver method: (_) @_method arguments: (argument_list (simple_symbol) @_member) @_arguments)
  (#eq? @_method "delegate")
  (#match? @_arguments "prefix: *(true|[:\"'])")
  (#spell! @name @_member " " @_arguments)
  (#replace! @name "(?s)^:(\\S+) .*prefix: *[:\"'](\\w+).*|^:(\\S+) .*to: *:@?(\\w+).*" "$2${4}_$1$3")
  (#spell! @def.attr @name))

; accepts_nested_attributes_for :berths gives berths_attributes.
((call !receiver method: (_) @_method arguments: (argument_list (simple_symbol) @_association))
  (#eq? @_method "accepts_nested_attributes_for")
  (#replace! @_association "^:" "")
  (#spell! @name @_association "_attributes")
  (#spell! @implicit @name)
  (#spell! @def.attr @name))

; class Current < ActiveSupport::CurrentAttributes; attribute :user, :request
((class superclass: (_) @_base
   body: (_ (call !receiver method: (_) @_method arguments: (argument_list (simple_symbol) @name @def.attr))))
  (#match? @_base "CurrentAttributes$")
  (#eq? @_method "attribute"))

; scope :vacant, -> { ... }
((call !receiver method: (_) @_method arguments: (argument_list . (simple_symbol) @name . (_) @body))
  @def.method @static @wrapped
  (#eq? @_method "scope")
  (#match? @body "^(->|lambda|proc)")
  (#spell! @result @_method)
  (#spell! @self.type @result)
  (#spell! @skip @result))

; skip_before_action :sign_in, prepend_around_action :measure
((call !receiver method: (_) @_method arguments: (argument_list (simple_symbol) @member @space.function))
  (#match? @_method "^(skip|prepend|append)_(before|after|around)_action$"))

; What a concern defines in `included do` or `class_methods do` belongs to it, and so to the classes that include it.
((call !receiver method: (_) @_method !arguments block: (_) @scope.block)
  (#any-of? @_method "included" "prepended" "class_methods")
  (#set! open))
((call !receiver method: (_) @_method block: (_ body: (_ (method) @static))) (#eq? @_method "class_methods"))

; before_save :tidy, if: :dirty?; rescue_from Gone, with: :explain
((call !receiver method: (_) @_method
   arguments: (argument_list (pair key: (_) @_option
     value: [(simple_symbol) @member @space.function (array (simple_symbol) @member @space.function)])))
  (#match? @_method "^(((skip|prepend|append)_)?(before|after|around)_|validate|rescue_from)")
  (#any-of? @_option "if" "unless" "with"))

; Saving or destroying a record runs the callbacks and validations of its class.
((class name: (constant) @about body: (_
   (call !receiver method: (_) @key arguments: (argument_list (simple_symbol) @value) @_arguments) @provide))
  (#match? @key "^(validate|(before|after|around)_(validation|save|create|update|destroy|commit|\\w+_commit))$")
  (#replace! @key "^.*destroy.*$" "-")
  (#replace! @key "^\\w+$" "+")
  (#set! space "rails-callback"))
((call receiver: (_) @about method: (_) @name) @require
  (#match? @name "^(save|create|update|destroy|valid|find_or_create_by)[!?]?$")
  (#spell! @key @name)
  (#replace! @key "^destroy.*" "-")
  (#replace! @key "^\\w.*" "+")
  (#set! all)
  (#set! likely)
  (#set! optional)
  (#set! kind "call")
  (#set! space "rails-callback"))

; MailJob.perform_later(1) and MailJob.set(wait: 5).perform_later(1) call `perform`.
((call
   receiver: [(call receiver: [(constant) (scope_resolution)] @receiver)
              (constant) @receiver (scope_resolution) @receiver]
   method: (_) @_method
   arguments: (_)? @args)
  (#any-of? @_method "perform_later" "perform_now" "perform_async")
  (#spell! @call @_method)
  (#spell! @member @_method)
  (#spell! @member "perform")
  (#spell! @ref.call @member))
((class name: (_) @_class body: (_ (method name: (_) @_method) @entry))
  (#match? @_class "(Job|Worker)$")
  (#eq? @_method "perform"))

; What Rails calls on migrations, validators, channels and the application.
((class superclass: (_) @_base body: (_ (method name: (_) @_method) @entry))
  (#match? @_base "Migration|Validator|Mailbox|Preview")
  (#any-of? @_method "change" "up" "down" "validate" "validate_each" "process"))
([(method name: (_) @_method) (singleton_method name: (_) @_method)] @entry
  (#any-of? @_method
    "to_param" "as_json" "to_partial_path" "table_name_prefix" "table_name_suffix" "default_url_options"
    "subscribed" "unsubscribed"))
