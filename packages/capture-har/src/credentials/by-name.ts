const MOST_NAMES = 4096;
const LONGEST_NAME = 64;

/** Remembers a test's answers, since a capture repeats a few header names many thousands of times. */
export function rememberedByName<Answer>(test: (name: string) => Answer): (name: string) => Answer {
  const answers = new Map<string, Answer>();
  return (name) => {
    let answer = answers.get(name);
    if (answer === undefined) {
      answer = test(name);
      if (answers.size === MOST_NAMES) answers.clear();
      if (name.length <= LONGEST_NAME) answers.set(name, answer);
    }
    return answer;
  };
}
