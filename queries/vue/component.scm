; A single-file component: its scripts, and the code and tags of its template.

(document) @def.component
(comment) @doc

; ---- Scripts

; <script lang="tsx">
((script_element (start_tag) @_tag (raw_text) @inject)
  (#match? @_tag "\\slang=[\"']?[jt]sx")
  (#set! language "tsx"))
((script_element (start_tag) @_tag (raw_text) @inject)
  (#match? @_tag "\\slang=[\"']?(ts|typescript)\\b")
  (#set! language "typescript"))
((script_element (start_tag) @_tag (raw_text) @inject)
  (#not-match? @_tag "\\slang=[\"']?([^j\"']|js[xo])")
  (#set! language "javascript"))

; ---- Names that the template declares

((element [(start_tag (attribute (attribute_name) @_directive))
           (self_closing_tag (attribute (attribute_name) @_directive))]) @scope.block
  (#match? @_directive "^(v-for$|v-slot|#|slot-scope$)"))

; v-for="{ id } in items". The brackets make the parser read a pattern.
((attribute (attribute_name) @_directive (quoted_attribute_value (attribute_value) @_loop)) @local
  (#eq? @_directive "v-for")
  (#split! @_loop "(?s)^[\\s(]*(?<inject>\\{.*?\\}|\\[.*?\\]|[\\w$]+).*?[\\s)](?:in|of)\\s+(?<each>.+)")
  (#split! @inject "(?s)(?<pattern>(?<same>.+))")
  (#set! language "typescript") (#set! before "[") (#set! after "] = 0"))

; v-for="(item, key, index) in items"
((attribute (attribute_name) @_directive (quoted_attribute_value (attribute_value) @_loop)) @local
  (#eq? @_directive "v-for")
  (#split! @_loop "(?s)^[\\s(]*(?:\\{.*?\\}|\\[.*?\\]|[\\w$]+)\\s*,(?<_others>.*?)[\\s)](?:in|of)\\s")
  (#split! @_others "(?<name>[\\w$]+)"))
((attribute (attribute_name) @_directive (quoted_attribute_value (attribute_value) @_loop))
  (#eq? @_directive "v-for")
  (#split! @_loop "(?s)[\\s)](?:in|of)\\s+(?<inject>.+)")
  (#set! language "typescript") (#set! before "(") (#set! after ")"))

; #row="{ item }"
((attribute (attribute_name) @_directive (quoted_attribute_value (attribute_value) @inject @pattern)) @local
  (#match? @_directive "^(v-slot|#|slot-scope$)")
  (#set! language "typescript") (#set! before "[") (#set! after "] = 0"))

; ---- Code in the template

; @click="count++; save()"
((attribute (attribute_name) @_directive (quoted_attribute_value (attribute_value) @inject))
  (#match? @_directive "^(@|v-on:)")
  (#set! language "typescript") (#set! before "{") (#set! after "\n}"))

; :title="label", v-if="isOpen"
((attribute (attribute_name) @_directive
   [(quoted_attribute_value (attribute_value) @inject) (attribute_value) @inject])
  (#match? @_directive "^([:.@]|v-)")
  (#not-eq? @_directive "v-for")
  (#set! language "typescript") (#set! before "(") (#set! after "\n)"))

; :item-count, which is short for :item-count="itemCount"
((attribute (attribute_name) @_directive .)
  (#split! @_directive "^(?:v-bind)?:(?<pinned>(?<ref.ref>[\\w-]+))")
  (#inflect! @ref.ref "camel"))

; :[side]="width"
((attribute_name) @_directive
  (#match? @_directive "\\[")
  (#split! @_directive "[:@#]\\[(?<inject>[^\\]]+)\\]")
  (#set! language "typescript") (#set! before "(") (#set! after ")"))

; {{ total(items) }}
((text) @_text
  (#split! @_text "(?s)\\{\\{(?<inject>.+?)\\}\\}")
  (#set! language "typescript") (#set! before "(") (#set! after "\n)"))

; ref="field" fills the variable of that name.
((attribute (attribute_name) @_attribute (quoted_attribute_value (attribute_value) @ref.ref))
  (#eq? @_attribute "ref")
  (#match? @ref.ref "^[\\w$]+$"))

; v-focus is the variable vFocus.
((attribute_name) @_directive
  (#match? @_directive "^v-")
  (#split! @_directive "^(?<ref.ref>v-[\\w-]+)")
  (#not-match? @ref.ref "^v-(if|else|else-if|for|on|bind|model|slot|show|text|html|pre|once|memo|cloak)$")
  (#inflect! @ref.ref "camel"))

; color: v-bind(shade), in a style
((style_element (raw_text) @_style)
  (#split! @_style "v-bind\\(\\s*(?:'(?<inject>[^']+)'|\"(?<inject[2]>[^\"]+)\"|(?<inject[3]>[^)]+))")
  (#set! language "typescript") (#set! before "(") (#set! after ")"))

; ---- Tags

; <JarLabel>
([(start_tag (tag_name) @ref.call) (self_closing_tag (tag_name) @ref.call)] (#match? @ref.call "^[A-Z]\\w*$"))

; Its end is a use too, so that a rename changes both.
((end_tag (tag_name) @ref.ref) (#match? @ref.ref "^[A-Z]\\w*$"))

; <Form.Field>
([(start_tag (tag_name) @_tag) (self_closing_tag (tag_name) @_tag)]
  (#match? @_tag "[.]")
  (#split! @_tag "^(?<receiver>(?<ref.ref>\\w+))[.](?<member>(?<ref.call>\\w+))$"))
((end_tag (tag_name) @_tag)
  (#match? @_tag "[.]")
  (#split! @_tag "^(?<receiver>(?<ref.ref>\\w+))[.](?<member>(?<ref.ref[2]>\\w+))$"))

; <jar-label>
([(start_tag (tag_name) @ref.call) (self_closing_tag (tag_name) @ref.call)]
  (#match? @ref.call "^[a-z]\\w*(-\\w+)+$")
  (#inflect! @ref.call "pascal"))

; <JarLabel :max-width="3"> gives some prop `maxWidth`. In that spelling it would not even be a mention.
; Any tag may be a component's, but for the elements that have such attributes themselves.
((_ (tag_name) @callee (attribute (attribute_name) @_attribute . (_)) @pair) @record
  (#not-match? @callee "^(svg|g|path|circle|ellipse|rect|line|poly(line|gon)|text|tspan|stop|form|meta|fe[A-Z].*)$")
  (#not-match? @_attribute "^:?(data|aria)-|^v-[\\w-]+([.]|$)")
  (#split! @_attribute "^(?:v-bind:|v-model:|:)?(?<key>[a-z][a-z0-9]*(?:-[a-z0-9]+)+)(?:[.]|$)")
  (#inflect! @key "camel")
  (#spell! @ref.ref @key)
  (#spell! @pinned @key))

; A tag may also be one that the application registered.
([(start_tag (tag_name) @key @require) (self_closing_tag (tag_name) @key @require)]
  (#match? @key "^[A-Z]|-")
  (#inflect! @key "pascal")
  (#set! space "vue-component") (#set! kind "call") (#set! optional))

; ---- Events and models, by the name of the component's file

; defineEmits(["lidOpened"]), defineEmits<{ lidOpened: [] }>(), $emit("lid-opened"), defineModel("fillLevel")
((document) @provide
  (#split! @provide
    "(?:[eE]mits?|defineModel(?:<.*>)?)[(](?<_names>['\"][^'\"]*['\"])|[eE]mits(?:[(]|: *)(?<_names[2]>\\[[^\\]]*\\])")
  (#split! @_names "['\"](?:update:)?(?<key>[\\w:-]+)")
  (#inflect! @key "camel")
  (#set! space "vue-event") (#set! path "([^/]+)[.]vue$") (#set! key "{1} {}"))
((document) @provide
  (#split! @provide "(?s)defineEmits<[{](?<_type>.*?)[}]>[(]")
  (#split! @_type "[(]\\s*\\w+: *['\"](?:update:)?(?<key>[\\w:-]+)|(?:update:)?(?<key[2]>[\\w-]+)['\"]?: *\\[")
  (#inflect! @key "camel")
  (#set! space "vue-event") (#set! path "([^/]+)[.]vue$") (#set! key "{1} {}"))

; <JarLabel @lid-opened="count++" v-model:fill-level="level">
((_ (tag_name) @_tag (attribute (attribute_name) @_attribute))
  (#split! @_attribute "^(?:@|v-on:|v-model:)(?:update:)?(?<_event>[\\w:-]+)")
  (#inflect! @_tag "pascal")
  (#inflect! @_event "camel")
  (#spell! @key @_event " " @_tag)
  (#replace! @key "(\\S+) (\\S+)" "$2 $1")
  (#spell! @name @_event)
  (#spell! @require @key)
  (#set! space "vue-event") (#set! likely) (#set! optional))
