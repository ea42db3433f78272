<script lang="ts">
  import { version } from '../../../package.json';
  import { hrefTo } from '../../navigation/router.svelte';
  import { Page } from '../../ui';
</script>

<Page title="About Waylog" lede="A campaign journal for overland travel. 5E compatible.">
  <div class="prose">
    <p>
      Waylog {version} is free software under the MIT licence. It works without a network, and your campaigns
      stay on this computer.
    </p>
    <p>
      Core travel follows the SRD. Day by day and the long journey are community house rules, <a
        href={hrefTo('rules')}
      >
        told here in our own words
      </a>.
    </p>
    <h2>Attribution</h2>
    <p>
      This work includes material taken from the System Reference Document 5.1 ("SRD 5.1") by
      Wizards of the Coast LLC and available at
      https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed under
      the Creative Commons Attribution 4.0 International License available at
      https://creativecommons.org/licenses/by/4.0/legalcode.
    </p>
    <p>
      This work includes material from the System Reference Document 5.2.1 ("SRD 5.2.1") by Wizards
      of the Coast LLC, available at https://www.dndbeyond.com/srd. The SRD 5.2.1 is licensed under
      the Creative Commons Attribution 4.0 International License, available at
      https://creativecommons.org/licenses/by/4.0/legalcode.
    </p>
    <h2>Type and icons</h2>
    <p>
      Set in Alegreya and Source Sans 3, both under the SIL Open Font License 1.1. The icons are
      Lucide's, under the ISC licence.
    </p>
  </div>
</Page>
