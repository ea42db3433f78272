import { getContext, setContext } from 'svelte';
import { messageOf, Refusal } from '../../../src/base/refusal';
import { Declined } from '../browser/ask-first.svelte';
import { fieldFor } from './field-path';

export interface FormState {
  readonly busy: boolean;
  /** A refusal that names none of the form's fields, or any other failure. */
  readonly message: string | undefined;
  refusalAt(name: string): string | undefined;
  /** Offers a field as a place for refusals, until the returned function is called. */
  claim(name: string): () => void;
  /** Runs the action unless one is under way, and resolves to whether it went through. */
  run(action: () => unknown): Promise<boolean>;
  clear(): void;
}

export function formState(): FormState {
  let busy = $state(false);
  let fault = $state.raw<{ message: string; field?: string }>();
  const names: string[] = [];

  function place(error: unknown): typeof fault {
    if (error instanceof Declined) return undefined;
    if (error instanceof Refusal) {
      return { message: error.message, field: fieldFor(error.field, names) };
    }
    console.error(error);
    return { message: messageOf(error) };
  }

  return {
    get busy() {
      return busy;
    },
    get message() {
      return fault?.field === undefined ? fault?.message : undefined;
    },
    refusalAt: (name) => (fault?.field === name ? fault.message : undefined),
    claim(name) {
      names.push(name);
      return () => void names.splice(names.indexOf(name), 1);
    },
    async run(action) {
      if (busy) return false;
      busy = true;
      fault = undefined;
      try {
        await action();
        return true;
      } catch (error) {
        fault = place(error);
        return false;
      } finally {
        busy = false;
      }
    },
    clear: () => (fault = undefined),
  };
}

const FORM = Symbol('form');

export function provideForm(form: () => FormState): void {
  setContext(FORM, form);
}

/** The enclosing form's refusal for the field of this name. Call it as a component starts. */
export function fieldRefusal(name: () => string | undefined): () => string | undefined {
  const form = getContext<(() => FormState) | undefined>(FORM);
  $effect(() => {
    const field = name();
    return field ? form?.().claim(field) : undefined;
  });
  return () => {
    const field = name();
    return field ? form?.().refusalAt(field) : undefined;
  };
}
