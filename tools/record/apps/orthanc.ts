import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const PATIENTS = [
  'Marsh^Ada',
  'Silva^Bruno',
  'Wei^Chen',
  'Marsh^Dara',
  'Novak^Emil',
  'Khan^Farah',
  'Silva^Greta',
  'Khan^Hugo',
];
const STUDIES = ['Chest', 'Left knee', 'Skull'];

async function start(site: Site): Promise<void> {
  const settings = { HttpPort: site.port, DicomServerEnabled: false, RemoteAccessAllowed: false, StableAge: 1 };
  writeFileSync(join(site.data, 'orthanc.json'), JSON.stringify(settings));
  site.serve('/usr/sbin/Orthanc', ['orthanc.json']);
  await site.answers('/system');
}

/** The patients are invented, and the files hold no picture. */
async function seed(client: Client): Promise<void> {
  for (const [index, PatientName] of PATIENTS.entries()) {
    for (const turn of [index, index + 1]) {
      const Tags = {
        PatientName,
        PatientID: `P${101 + index}`,
        PatientBirthDate: `19${60 + 4 * index}0315`,
        StudyDescription: STUDIES[turn % STUDIES.length],
        StudyDate: `2024060${1 + turn}`,
        AccessionNumber: `A${index}${turn}`,
        Modality: turn % 2 ? 'CT' : 'MR',
        SeriesDescription: turn % 2 ? 'Axial' : 'Sagittal',
        SOPClassUID: '1.2.840.10008.5.1.4.1.1.7',
      };
      await client.send('POST', '/tools/create-dicom', { Tags });
    }
  }
}

const HOME = '/app/explorer.html';

const follow = (user: User, text: string): Promise<void> => user.click(`.ui-page-active a:has-text("${text}")`);

async function lookUp(
  user: User,
  field: 'patient-name' | 'patient-id' | 'study-description' | 'accession-number',
  text: string,
): Promise<void> {
  await user.open(HOME);
  await user.fill(`#lookup-${field}`, text);
  await user.click('#lookup-submit');
}

async function list(user: User, kind: 'patients' | 'studies'): Promise<void> {
  await user.open(HOME);
  await follow(user, `All ${kind}`);
}

async function act(user: User, action: string): Promise<void> {
  await follow(user, action);
  await user.click('.ui-simpledialog-container a:has-text("OK")');
}

interface Choices {
  surname: string;
  description: string;
  patients: [shown: string, removed: string];
  /** Accession numbers. */
  studies: [anonymized: string, removed: string];
}

async function visit(user: User, { surname, description, patients, studies }: Choices): Promise<void> {
  await list(user, 'studies');
  await lookUp(user, 'patient-name', `${surname}*`);
  await lookUp(user, 'study-description', description);
  await list(user, 'patients');
  await follow(user, patients[0]);
  await user.click('.ui-page-active .ui-slider');
  await follow(user, description);
  await follow(user, 'Modality:');
  await lookUp(user, 'accession-number', studies[0]);
  await follow(user, studies[0]);
  await act(user, 'Anonymize');
  await lookUp(user, 'accession-number', studies[1]);
  await follow(user, studies[1]);
  await act(user, 'Delete this study');
  await list(user, 'patients');
  await follow(user, patients[1]);
  await act(user, 'Delete this patient');
  await list(user, 'patients');
  await follow(user, patients[0]);
  await list(user, 'studies');
}

const learn = (user: User): Promise<void> =>
  visit(user, { surname: 'Khan', description: 'Chest', patients: ['P101', 'P105'], studies: ['A22', 'A67'] });

const probe = (user: User): Promise<void> =>
  visit(user, { surname: 'Silva', description: 'Skull', patients: ['P106', 'P104'], studies: ['A77', 'A12'] });

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Orthanc',
    version: '1.10.1',
    api_style:
      'A tree of patients, studies and series that list their children by id, searches by POST with wildcards, and cascading deletes.',
  },
  port: 18812,
  scored: /\/(?:patients|studies|series|tools\/find)\b/,
  isRead: ({ url }) => url.endsWith('/tools/find'),
  start,
  seed,
  enter: (user) => user.open(HOME),
  learn,
  probe,
};
