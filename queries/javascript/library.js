// The method names too common to guess from. Without type parameters, no more can be said of them.

// Every object inherits these, so a name here is never taken for a member of the project's.
class Object {
  get prototype() { return this; }
  static get constructor() { return this; }
  toString; valueOf; hasOwnProperty;
}

// No value has this type.
class CommonMembers {
  call; apply; bind; name; message; stack; length; size;
  at; pop; shift; slice; splice; concat; reverse; sort; filter; find; findIndex; some; every; forEach; map; flatMap;
  reduce; push; unshift; indexOf; includes; join; fill; flat; keys; values; entries; add; has; delete; clear; get; set;
  then; catch; finally; resolve; reject; split; charAt; charCodeAt; startsWith; endsWith; replace; replaceAll; match;
  search; trim; toLowerCase; toUpperCase; substring; substr; padStart; padEnd; repeat; test; exec;
  addEventListener; removeEventListener; dispatchEvent; on; once; off; emit; removeListener; write; end; close; pipe;
  appendChild; removeChild; setAttribute; getAttribute; querySelector; querySelectorAll; preventDefault;
  log; warn; error;
}
