; What `review` holds Python code to.

((decorator (_) @_name) @abstract (#resolves-to? @_name "abc.abstractmethod" "abc.abstractproperty"))

; class Shape(ABC):
((class_definition superclasses: (argument_list [(keyword_argument value: (_) @_base) (_) @_base])) @abstract
  (#resolves-to? @_base "abc.ABC" "abc.ABCMeta"))

; __test__ = False keeps a runner from collecting the class.
((class_definition body: (block (expression_statement (assignment left: (identifier) @_name right: (false))))) @abstract
  (#eq? @_name "__test__"))

; width, height = size()
((assignment
  left: [(pattern_list (_) @target) (tuple_pattern (_) @target) (list_pattern (_) @target)] @_targets
  right: [(call) @unpack (await (call) @unpack)])
  (#match? @_targets "^[^*]*,[^*]*$"))
