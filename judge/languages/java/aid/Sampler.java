import java.io.*;
import java.math.*;
import java.util.*;
import java.util.stream.*;

/** Uses what attempts commonly use, so that compiling and running it lists the classes to archive. */
public class Sampler {
    enum Side { LEFT, RIGHT }

    public static void main(String[] args) throws Exception {
        Scanner scanner = new Scanner(new ByteArrayInputStream("2 3 0.5 a\nb\n".getBytes()));
        int count = scanner.nextInt();
        String text = count + " " + scanner.nextLong() + scanner.nextDouble() + scanner.next() + scanner.nextLine();
        StringTokenizer words = new StringTokenizer(new BufferedReader(new StringReader(text)).readLine());
        new StreamTokenizer(new BufferedInputStream(new DataInputStream(System.in))).nextToken();

        int[] numbers = Arrays.stream("3 1 2".split("\\s+")).mapToInt(Integer::parseInt).toArray();
        Arrays.sort(numbers);
        List<Integer> list = IntStream.of(numbers).boxed().filter(n -> n > 0).sorted().collect(Collectors.toList());
        list.sort(Comparator.comparingInt((Integer n) -> -n).thenComparing(Comparator.reverseOrder()));
        PriorityQueue<int[]> heap = new PriorityQueue<>((a, b) -> a[0] - b[0]);
        heap.add(numbers);
        Map<String, List<Integer>> groups = new TreeMap<>();
        groups.computeIfAbsent(words.nextToken(), key -> new LinkedList<>()).addAll(new TreeSet<>(list));
        Map<Character, Integer> counts = new LinkedHashMap<>();
        for (char letter : text.toCharArray()) counts.merge(letter, 1, Integer::sum);
        switch (Side.values()[count % 2]) {
            case LEFT: new Stack<>().push(new ArrayDeque<>(list)); break;
            default: new BitSet().set(new Random().nextInt(9));
        }
        Base64.getDecoder().decode(Base64.getEncoder().encode(text.getBytes()));
        Sampler.class.getDeclaredConstructor().newInstance();
        Sampler.class.getDeclaredMethod("same", List.class).getGenericParameterTypes();

        try (PrintWriter out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)))) {
            out.printf("%d %.6f %s%n", count, 0.5, new BigDecimal(BigInteger.TEN.pow(30)));
            out.println(groups + list.stream().map(String::valueOf).collect(Collectors.joining(" ")) + counts);
        }
    }

    static <T> List<T> same(List<T> items) {
        return items;
    }
}
