/** Copies a field's text, and says whether that worked. If not, the text is left selected. */
export async function copyField(field: HTMLInputElement | HTMLTextAreaElement): Promise<boolean> {
  field.select();
  // Plain HTTP on a home network has no clipboard API.
  const copied = await navigator.clipboard?.writeText(field.value).then(
    () => true,
    () => false,
  );
  return copied || document.execCommand('copy');
}
