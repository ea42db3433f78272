import { formState, type FormState } from '../../ui/forms/form.svelte';

const SHOWN_MS = 8_000;

/** For a question that may be gone by the time that its refusal comes, which then goes by itself. */
export function passingForm(): FormState {
  const form = formState();
  $effect(() => {
    const timer = form.message ? setTimeout(form.clear, SHOWN_MS) : undefined;
    return () => clearTimeout(timer);
  });
  return form;
}
