
// React.

declare class Component<P, S> {
  props: P;
  state: S;
  setState(next: S | ((state: S, props: P) => S), done?: () => void): void;
  forceUpdate; context;
}
declare class PureComponent<P, S> extends Component<P, S> {}
type PropsWithChildren<P> = P;

declare function memo<T>(component: T, areEqual?: any): T;
declare function forwardRef<T, P>(render: (props: P, ref: RefObject<T>) => any): (props: P) => Element;

interface RefObject<T> { current: T }
type MutableRefObject<T> = RefObject<T>;
interface ReactContext<T> { Provider; Consumer; displayName; }
declare function createContext<T>(value?: T): ReactContext<T>;
declare function createRef<T>(): RefObject<T>;

declare function useState<S>(first?: S): [S, (next: S | ((previous: S) => S)) => void];
declare function useReducer<S, A>(reduce: (state: S, action: A) => S, ...first: any[]): [S, (action: A) => void];
declare function useContext<T>(context: ReactContext<T>): T;
declare function useRef<T>(first?: T): RefObject<T>;
declare function useMemo<T>(make: () => T, dependencies?: any[]): T;
declare function useCallback<T>(callback: T, dependencies?: any[]): T;
declare function useDeferredValue<T>(value: T): T;
