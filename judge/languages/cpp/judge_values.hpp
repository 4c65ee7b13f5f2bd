// Fits the host's values to the types that a C++ attempt wrote, and back: see docs/hosts.md.
namespace judge_values {

template <class T> using Plain = std::remove_cv_t<std::remove_reference_t<T>>;

template <template <class> class Probe, class T, class = void> constexpr bool has = false;
template <template <class> class Probe, class T>
constexpr bool has<Probe, T, std::void_t<Probe<T>>> = true;

template <class T> using Parts = decltype(std::tuple_size<T>::value);
template <class T> using Items = decltype(std::declval<T>().begin());
template <class T> using Resize = decltype(std::declval<T>().resize(0));
template <class T> using Keys = typename T::key_type;
template <class T> using Maybe = decltype(std::declval<T>().has_value());

template <class T> T read() {
    if constexpr (std::is_floating_point_v<T>) return judge_read_double();
    else if constexpr (std::is_arithmetic_v<T>) return static_cast<T>(judge_read_integer());
    else if constexpr (std::is_convertible_v<char*, T> && !has<Resize, T>) {
        return static_cast<char*>(judge_read_array('c', 1, 1, nullptr, nullptr));
    } else if constexpr (std::is_pointer_v<T>) return static_cast<T>(judge_read_node());
    else if constexpr (has<Parts, T>) {
        if (judge_read_list() != int(std::tuple_size_v<T>)) {
            throw std::length_error("a list does not fit its pair, tuple or array");
        }
        T parts{};
        std::apply([](auto&... part) { ((part = read<Plain<decltype(part)>>()), ...); }, parts);
        return parts;
    } else if constexpr (has<Resize, T>) {
        T items(judge_read_list(), typename T::value_type());
        for (auto&& item : items) item = read<typename T::value_type>();
        return items;
    } else if constexpr (has<Keys, T>) {
        auto items = read<std::vector<typename T::value_type>>();
        return T(items.begin(), items.end());
    } else {
        static_assert(has<Items, T>, "the judge cannot pass an argument of this type");
        // A view, such as a span.
        return *new auto(read<std::vector<typename T::value_type>>());
    }
}

// `Node` is the class of the nodes that the kata wants back, or void.
template <class Node, class T> void write(const T& value) {
    if constexpr (std::is_same_v<T, bool>) judge_write_bool(value);
    else if constexpr (std::is_same_v<T, char>) judge_write_text('s', &value, 1);
    else if constexpr (std::is_floating_point_v<T>) judge_write_double(value);
    else if constexpr (std::is_unsigned_v<T>) judge_write_unsigned(value);
    else if constexpr (std::is_integral_v<T>) judge_write_integer(value);
    else if constexpr (std::is_convertible_v<T, const char*>) judge_write_string('s', value);
    else if constexpr (std::is_same_v<T, std::string> || std::is_same_v<T, std::string_view>) {
        judge_write_text('s', value.data(), value.size());
    } else if constexpr (std::is_same_v<T, std::vector<int>>) {
        judge_write_ints(value.data(), value.size());
    } else if constexpr (std::is_same_v<T, std::vector<char>>) {
        judge_write_text('C', value.data(), value.size());
    } else if constexpr (std::is_pointer_v<T>) {
        if (std::is_class_v<Node> && std::is_convertible_v<T, const Node*>) judge_write_node((void*)value);
        else judge_write_string('o', "a pointer");
    } else if constexpr (has<Items, T>) {
        judge_write_list(std::distance(value.begin(), value.end()));
        for (const auto& item : value) write<Node, typename T::value_type>(item);
    } else if constexpr (has<Parts, T>) {
        judge_write_list(std::tuple_size_v<T>);
        std::apply([](const auto&... part) { (write<Node>(part), ...); }, value);
    } else if constexpr (has<Maybe, T>) {
        if (value.has_value()) write<Node>(*value);
        else judge_write_string('n', "nullopt");
    } else judge_write_string('o', "an object");
}

template <class Node, class Call> void reply(Call call) {
    if constexpr (std::is_void_v<decltype(call())>) call(), judge_write_string('n', "void");
    else write<Node>(call());
}

// An attempt's own class of nodes may have any of the customary constructors, or none.
template <class Node> Node* made(long long value) {
    if constexpr (std::is_default_constructible_v<Node>) return new Node();
    else if constexpr (std::is_constructible_v<Node, int>) return new Node(value);
    else if constexpr (std::is_constructible_v<Node, int, Node*>) return new Node(value, nullptr);
    else if constexpr (std::is_constructible_v<Node, int, Node*, Node*>) return new Node(value, nullptr, nullptr);
    else return new Node(value, {});
}

}  // namespace judge_values
