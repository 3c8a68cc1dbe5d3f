/** The colour that CSS calls `oklch(lightness chroma hue)`, in a form that a television's browser reads. */
export function oklch(lightness: number, chroma: number, hue: number): string {
  const a = chroma * Math.cos((hue * Math.PI) / 180);
  const b = chroma * Math.sin((hue * Math.PI) / 180);
  // Oklab's two matrices lead to the responses of the eye's three cones, and from those to linear sRGB.
  const long = (lightness + 0.3963 * a + 0.2158 * b) ** 3;
  const medium = (lightness - 0.1056 * a - 0.0639 * b) ** 3;
  const short = (lightness - 0.0895 * a - 1.2915 * b) ** 3;
  const linear = [
    4.0767 * long - 3.3077 * medium + 0.231 * short,
    -1.2684 * long + 2.6098 * medium - 0.3413 * short,
    -0.0042 * long - 0.7034 * medium + 1.7076 * short,
  ];
  const encoded = linear.map((light) =>
    light > 0.0031 ? 1.055 * light ** (1 / 2.4) - 0.055 : 12.92 * light,
  );
  return `rgb(${encoded.map((channel) => Math.round(255 * channel))})`;
}
