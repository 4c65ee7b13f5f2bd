// Long multiplication into one array: digits i and j, counted from the left, meet in place
// i + j + 1 of the product. O(m · n) time, O(m + n) space.
export function multiply(num1: string, num2: string): string {
  const product = new Array<number>(num1.length + num2.length).fill(0);
  for (let i = num1.length - 1; i >= 0; i--) {
    for (let j = num2.length - 1; j >= 0; j--) {
      const sum = product[i + j + 1] + Number(num1[i]) * Number(num2[j]);
      product[i + j + 1] = sum % 10;
      product[i + j] += Math.floor(sum / 10);
    }
  }
  return product.join("").replace(/^0+/, "") || "0";
}
