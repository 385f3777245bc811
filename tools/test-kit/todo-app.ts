import type { Page } from 'playwright-core';
import { EMAIL, PASSWORD } from '../../fixtures/todo-app/server.ts';

export { EMAIL, PASSWORD, startTodoApp } from '../../fixtures/todo-app/server.ts';

/** Uses the to-do application as a person would. Each step waits for its redraw, and throws what the page reports. */
export function todoPage(page: Page) {
  const row = (title: string) => page.locator('#todos li', { hasText: title });

  async function settled(step: Promise<unknown>) {
    await step;
    await page.waitForSelector('body[aria-busy=false]');
    const error = await page.textContent('#error');
    if (error) throw new Error(error);
  }

  return {
    async logIn(url: string, password = PASSWORD) {
      await settled(page.goto(url));
      await page.fill('#email', EMAIL);
      await page.fill('#password', password);
      await settled(page.click('#log-in'));
    },
    async add(title: string, priority = 'normal') {
      await page.fill('#title', title);
      await page.selectOption('#priority', priority);
      await settled(page.click('#add'));
    },
    async rename(title: string, to: string) {
      await settled(row(title).locator('.edit').click());
      await page.fill('#edit-title', to);
      await settled(page.click('#save'));
    },
    toggle: (title: string) => settled(row(title).locator('.toggle').click()),
    remove: (title: string) => settled(row(title).locator('.delete').click()),
    show: (label: 'all' | 'open' | 'done') => settled(page.selectOption('#filter', { label })),
    logOut: () => settled(page.click('#log-out')),
    titles: () => page.locator('#todos .title').allTextContents(),
    count: () => page.textContent('#count'),
  };
}
